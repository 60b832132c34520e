import shutil

import pytest
from PIL import Image

from game.editions.own import loader


@pytest.fixture
def drawings(monkeypatch, undrawn):
    made = []
    monkeypatch.setattr(loader, "draw", lambda *given: made.append(given) or {"tiles.jpg": b"art"})
    return made


def test_a_second_start_draws_nothing(pets, drawings):
    assert loader.load(pets).made_files == loader.load(pets).made_files
    assert len(drawings) == 1


def test_a_change_gets_new_addresses_and_replaces_the_old_drawing(pets, drawings, tmp_path):
    addresses = {loader.load(pets).artwork}
    Image.new("RGB", (9, 9)).save(pets / "1 Ant.jpg")
    addresses.add(loader.load(pets).artwork)
    (pets / "edition.toml").write_text('colour = "navy"')
    addresses.add(loader.load(pets).artwork)
    assert len(addresses) == len(drawings) == 3
    assert [file.name for file in (tmp_path / "drawn").iterdir()] == ["pets.zip"]


def test_a_damaged_drawing_is_made_again(pets, drawings, tmp_path):
    before = loader.load(pets).made_files
    archive = tmp_path / "drawn/pets.zip"
    archive.write_bytes(archive.read_bytes().replace(b"art", b"rot"))
    assert loader.load(pets).made_files == before
    assert len(drawings) == 2


def test_a_replica_with_nowhere_to_write_has_the_same_addresses(pets, drawings, monkeypatch):
    here = loader.load(pets).made_files
    copy = shutil.copytree(pets, pets.parent / "elsewhere/pets", copy_function=shutil.copy)
    monkeypatch.setenv("CUPCAKES_DATA_DIR", str(pets / "notes.txt"))
    assert loader.load(copy).made_files == here
    assert len(drawings) == 2
