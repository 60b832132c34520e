import pytest

from tests.support.visitor import Visitor


@pytest.mark.parametrize("name", ["_face.html", "play/_square.html"])
def test_while_debugging_an_edit_to_a_tiles_markup_shows_at_once(name, settings, tmp_path):
    visitor = Visitor()
    edited = tmp_path / name
    edited.parent.mkdir(exist_ok=True)
    edited.write_text("<i data-edited>")
    engine = settings.TEMPLATES[0]
    settings.TEMPLATES = [engine | {"DIRS": [tmp_path, *engine["DIRS"]]}]
    settings.DEBUG = True
    assert "data-edited" in visitor.move().response.text
