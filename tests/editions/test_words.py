import os
import unicodedata
from pathlib import Path

import pytest

from game.editions.built_in import CLASSIC
from game.editions.own.loader import load
from game.editions.own.names import tile_name, tile_names
from tests.editions.folders import MANUAL_TOML, NAMES

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("3 Biscuit.jpg", "Biscuit"),
        ("04_Mr_Whiskers.PNG", "Mr Whiskers"),
        ("5. Dr. Who.jpg", "Dr. Who"),
        ("6 - R2-D2.png", "R2-D2"),
        ("7猫.png", "猫"),
        ("8 Sam.png", "Sam"),
        ("Photogenic Pete.png", "Photogenic Pete"),
        (unicodedata.normalize("NFD", "9 Chloé.jpg"), "Chloé"),
        (os.fsdecode(b"1 Chlo\xe9.jpg"), "Chlo\ufffd"),
        (f"{'x' * 99}.png", f"{'x' * 39}…"),
        ("2048 Biscuit.jpg", "Biscuit"),
        ("2024-01-02 Beach.jpg", "Beach"),
        ("3rd birthday.jpg", "3rd birthday"),
        *[
            (f"10 {name}.jpg", name)
            for name in (
                *("Sam 2019", "Apollo 11", "Agent 007", "HAL 9000", "BB-8", "101 Dalmatians", "🐶"),
                *("Mia 2019-2024", "Oma 12.05.2023", "Class 4B", "Photo 1 of Rex", "Win 2024 cup"),
                "Mia 1st birthday 12-03-2019",
            )
        ],
        *[
            (file, "")
            for file in (
                *("7.png", "IMG_0042.JPG", "3 IMG_0042 (1).jpg", "DSCF0001.JPG", "P1010001.JPG"),
                *("PXL_20240131_101500123.MP.jpg", "20240131_101500.jpg", "IMG-20240131-WA01.jpg"),
                *("Screenshot 2024-01-31 at 10.15.png", "0A1B2C3D-1111-2222-3333-444455556666.jpg"),
                *("1 20240102_030405_HDR.jpg", "20240102_030405_HDR.jpg", "Snapchat-12345678.jpg"),
                *("Bildschirmfoto 2024-01-02 um 03.04.05.png", "4 IMG_1.jpg", "dsc_1234.jpg"),
                *(
                    "スクリーンショット 2024-01-02 3.04.05.png",
                    "Снимок экрана 2024-01-02 030405.png",
                ),
                *("KakaoTalk_20240102_030405123.jpg", "mmexport1704164645000.jpg", "image1.jpeg"),
                *("0O5A1234.JPG", "IMG_2019.JPG", "Bild001.jpg", "2024-01-02 03.04.05 HDR.jpg"),
            )
        ],
    ],
)
def test_a_tile_is_named_after_its_file(file, name):
    assert tile_name(Path(file)) == name


@pytest.mark.parametrize("pattern", ["Bild{}", "画像{}", "Capture d’écran ({})", "download ({})"])
def test_a_run_of_names_that_differ_by_a_counter_was_made_up(pattern):
    chosen = ["Blink182", "Mia 1", "Mia 2", "Mia 3"]
    files = [Path(f"{name}.png") for name in (*map(pattern.format, (8, 9, 10)), *chosen)]
    assert tile_names(files) == ["", "", "", *chosen]


def test_pictures_alone_make_an_edition(pets):
    (pets / "3 Cat.webp").rename(pets / "3.webp")
    edition = load(pets)
    assert (edition.key, edition.name, edition.title) == ("pets", "Pets", "Pets 2048")
    assert [tile.name for tile in edition.ladder] == [*NAMES[:2], "8", *NAMES[3:], "Gold Cupcake"]
    assert (edition.tile(2).label, edition.tile(8).label) == ("Ant 2", "8")
    assert edition.tile(4096) == CLASSIC.tile(4096)


def test_a_twelfth_picture_stands_for_all_beyond_and_more_are_mentioned(pets, caplog):
    for name in ("12 Lynx.jpg", "13 Mole.jpg"):
        (pets / name).write_bytes((pets / "1 Ant.jpg").read_bytes())
    edition = load(pets)
    assert [edition.tile(value).name for value in (2048, 4096, 65536)] == ["Koi", "Lynx", "Lynx"]
    assert "13 Mole.jpg" in caplog.text


@pytest.mark.parametrize(
    ("name", "encoding", "line_end"),
    [
        ("edition.toml", "utf-8", "\n"),
        ("Edition.TOML", "utf-8-sig", "\r\n"),
        ("edition.toml.txt", "utf-16", "\r\n"),
        ("edition.toml", "utf-16-be", "\n"),
        ("edition.toml", "utf-8", "\r"),
    ],
)
def test_the_manuals_file_opens_as_editors_save_it(pets, name, encoding, line_end):
    (pets / name).write_text(MANUAL_TOML.replace("noun =", "noun\xa0="), encoding, newline=line_end)
    edition = load(pets)
    assert (edition.name, edition.noun, edition.nouns) == ("Our pets", "pet", "pets")
    assert edition.description == "Everyone who lives at number 12."
    assert [tile.name for tile in edition.ladder[:2]] == ["Chloé", "Bee"]
    assert edition.prize.name == "Biscuit"
    assert edition.prize.line == "Asleep on the warm spot since May."


@pytest.mark.parametrize(
    ("lines", "nouns"),
    [
        ('noun = "puppy"', "puppies"),
        ('noun = "toy"', "toys"),
        ('noun = "fox"', "foxes"),
        ('noun = "猫"', "猫"),
        ('noun = "mouse"\nnouns = "mice"', "mice"),
    ],
)
def test_the_plural_follows_unless_it_is_given(pets, lines, nouns):
    (pets / "edition.toml").write_text(lines, "utf-8")
    assert load(pets).nouns == nouns


def test_only_the_words_that_we_make_up_are_ours_to_translate(pets):
    assert load(pets).our_words == ("description", "nouns")
    (pets / "edition.toml").write_text('noun = "tile"')
    assert load(pets).our_words == ("description",)
    (pets / "edition.toml").write_text('description = "Ours"')
    assert load(pets).our_words == ("nouns",)
