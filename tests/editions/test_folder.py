"""No file shifts the other tiles without a word."""

from pathlib import Path

import pytest

from game.editions.own.folder import pictures_among


def chosen(*names, needed=1):
    found = [Path("/pets", name) for name in names]
    return [(file.name, name) for file, name in pictures_among(found, needed)]


@pytest.mark.parametrize(
    ("left_out", "used", "name"),
    [
        ("3 Rex.HEIC", "3 Rex.jpg", "Rex"),
        ("3 Rex.jpg", "3 Rex-edited.jpg", "Rex"),
        ("3 Rex.jpg", "3 Rex-編集済み.png", "Rex"),
        ("3 Rex.jpg", "3 Rex (1).jpg", "Rex"),
        ("3 Rex-edited.dng", "3 Rex.jpg", "Rex"),
        ("IMG_0042.JPG", "IMG_0042 - Kopie.JPG", ""),
        ("IMG_0042.JPG", "IMG_E0042.JPG", ""),
    ],
)
def test_a_copy_and_its_original_are_one_tile(left_out, used, name, caplog):
    assert chosen(left_out, used, "Zed.jpg") == [(used, name), ("Zed.jpg", "Zed")]
    assert f"{used}: is used in place of {left_out}" in caplog.text


@pytest.mark.parametrize(
    "names",
    [("Anna.jpg", "Anna-Lena.jpg"), ("Copy of Rex.jpg", "Rex.jpg"), ("P 1.jpg", "P 1 (2).jpg")],
)
def test_what_may_be_a_copy_keeps_its_tile_and_is_mentioned(names, caplog):
    assert len(chosen(*names)) == 2
    assert "If one is only a copy" in caplog.text


def test_an_edition_that_needs_both_keeps_both(caplog):
    assert chosen("cat.jpg", "cat.png", needed=2) == [("cat.jpg", "cat"), ("cat.png", "cat")]
    assert "If one is only a copy" in caplog.text


@pytest.mark.parametrize("name", ["2 Rex", "2 Rex.mov", "2 Rex.jpg.part", "2 Rex.pef"])
def test_any_other_file_is_mentioned(name, caplog):
    assert len(chosen("1 Ant.jpg", name)) == 1
    assert f"{name}: is passed over" in caplog.text


def test_an_ordinary_folder_gets_no_word(caplog):
    others = ("1.MOV", "1.jpg.bak", "Thumbs.db", "edition.toml")
    assert len(chosen("1.jpg", "10.jpg", "2 Ant.jpg", "12 Ant.jpg", "3 Apollo 1.jpg", *others)) == 5
    assert caplog.text == ""
