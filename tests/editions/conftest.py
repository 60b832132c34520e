import pytest

from tests.editions.folders import make_folder


@pytest.fixture
def pets(tmp_path, monkeypatch):
    """Eleven pictures in the data folder's own place for editions."""
    monkeypatch.setenv("CUPCAKES_DATA_DIR", str(tmp_path))
    return make_folder(tmp_path / "editions/pets")


@pytest.fixture
def undrawn(monkeypatch):
    """Skips the slow part, for tests that look at no picture."""
    monkeypatch.setattr("game.editions.own.loader.draw", lambda *_: {})
    monkeypatch.setattr("game.editions.own.pictures.SIDE", 32)
