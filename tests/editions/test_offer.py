"""Which editions are on offer, and what stops the start."""

import os
import shutil
import struct
import zlib

import pytest

from game.editions.offer import on_offer
from game.editions.own.folder import entries, is_picture
from game.environment import SettingError

pytestmark = pytest.mark.usefixtures("undrawn")


def only_problem():
    with pytest.raises(SettingError) as refusal:
        on_offer()
    (problem,) = refusal.value.problems
    return problem


def paths():
    return [(key, edition.path) for key, edition in on_offer().items()]


def png_of_size(width, height):
    def chunk(content):
        return struct.pack(">I", len(content) - 4) + content + zlib.crc32(content).to_bytes(4)

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


def test_ours_come_first_and_then_the_hosts(pets):
    pets.rename(pets.with_name("Pets"))
    for litter in (".git", "@eaDir", "__MACOSX", "lost+found"):
        pets.with_name(litter).mkdir()
    others = ["christmas", "halloween", "2048", "pets"]
    assert paths() == [("classic", ""), *((key, f"{key}/") for key in others)]


def test_the_host_chooses_and_what_is_off_is_not_looked_into(pets, monkeypatch):
    pets.with_name("half done").mkdir()
    monkeypatch.setenv("CUPCAKES_EDITIONS", " Pets, classic,pets,")
    assert paths() == [("pets", ""), ("classic", "classic/")]


@pytest.mark.parametrize(
    ("name", "content", "remedy"),
    [
        ("12 a.jpg", b"", "Copy or export it again"),
        ("12 a.png", png_of_size(10, 10), "Copy or export it again"),
        ("12 a.png", png_of_size(11_000, 11_000), "over 120 megapixels. Save a smaller"),
        ("12 a.png", png_of_size(90_000, 90_000), "over 120 megapixels. Save a smaller"),
        ("12 a.HEIC", b"\0\0\0\x18ftypheic", "can't read HEIC. Export it as JPEG"),
        ("12 a.jpg", b"\0\0\0\x18ftypheic", "HEIC despite its name"),
        ("12 a.HIF", b"\0\0\0\x18ftypheix", "can't read HIF. Export it as JPEG"),
        ("12 a.svg", b"<svg/>", "can't read SVG. Export it as JPEG"),
        ("edition.toml", b'titel = "Pets"', "unknown key 'titel'. Use name,"),
        ("edition.toml", b'[tiles.2]\nlnie = "a"', "unknown key 'tiles.2.lnie'. Use name, line"),
        ("edition.toml", b'[tiles]\n3 = "Rex"', "Use 2, 4, 8"),
        ("edition.toml", b'[tiles]\nnoun = "pet"', "Move it to the top"),
        ("edition.toml", b'[tiles]\n4096 = "Rex"', "Add a twelfth picture"),
        ("edition.toml", b'tiles = ["Rex"]', "Write [tiles]"),
        ("edition.toml", b'public = "no"', "true or false"),
        ("edition.toml", b"[tiles]\npublic = true", "Move it to the top"),
        ("edition.toml", b"name = 12", "quotes"),
        ("edition.toml", b'name = "%s"' % (b"n" * 41), "40 characters"),
        ("edition.toml", b'colour = "red;}"', "#2a9d8f"),
        ("edition.toml", "\nname = “Pets”".encode(), "line 2"),
        ("edition.toml", 'name = "Chloé"'.encode("cp1252"), "Save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_remedy(pets, name, content, remedy):
    (pets / name).write_bytes(content)
    problem = only_problem()
    assert problem.startswith(f"{pets / name}: ")
    assert remedy in problem


def test_a_huge_file_is_refused_unread(pets):
    with (pets / "1 Ant.jpg").open("ab") as file:
        file.truncate(200_000_001)
    assert "over 200 MB" in only_problem()


def test_a_link_to_nowhere_is_named(pets):
    (pets / "12 a.jpg").symlink_to("gone.jpg")
    assert "12 a.jpg: leads to no file" in only_problem()


def test_an_edition_that_is_a_link_to_nowhere_is_named(pets, caplog):
    pets.with_name("zoo").symlink_to("/outside/the/container")
    assert "zoo" not in on_offer()
    assert f"{pets.with_name('zoo')}: No such file or directory, so no edition" in caplog.text


def test_a_data_folder_that_may_not_be_entered_is_named(pets, tmp_path, caplog):
    tmp_path.chmod(0)
    # Nothing is forbidden to root.
    user = os.geteuid()
    os.seteuid(user or 99)
    try:
        offered = on_offer()
    finally:
        os.seteuid(user)
        tmp_path.chmod(0o700)
    assert "pets" not in offered
    assert f"{pets.parent}: Permission denied, so no edition there is on offer" in caplog.text


def test_too_few_pictures(pets):
    (pets / "1 Ant.jpg").unlink()
    assert only_problem() == f"{pets}: has 10 of the 11 pictures that it needs. Add 1."


@pytest.mark.parametrize("place", ["Photos", "Takeout/Photos/2024"])
@pytest.mark.parametrize("moved", [11, 4])
def test_pictures_left_in_a_subfolder(pets, place, moved):
    pictures = [*filter(is_picture, entries(pets))][:moved]
    for other in (place, "@eaDir", ".thumbnails", "__MACOSX/Photos", "Empty"):
        (pets / other).mkdir(parents=True)
        if other not in (place, "Empty"):
            shutil.copy(pictures[0], pets / other)
    for picture in pictures:
        picture.rename(pets / place / picture.name)
    assert only_problem() == (
        f"{pets}: has {11 - moved} of the 11 pictures that it needs. "
        f"Subfolders are not read: move the pictures out of {pets / place} and into {pets}."
    )


@pytest.mark.parametrize("name", ["Gold", "classic", "my pets", "кошки", "a" * 17, "PETS"])
def test_a_name_that_cannot_be_an_address(pets, name):
    if pets.with_name(name).exists():
        pytest.skip("This file system ignores case.")
    shutil.copytree(pets, pets.with_name(name))
    assert "Rename" in only_problem()


def test_twelve_fit_and_thirteen_do_not(pets):
    for number in range(7):
        pets.with_name(f"a{number}").symlink_to(pets)
    assert len(on_offer()) == 12
    pets.with_name("zoo").symlink_to(pets)
    assert "not for zoo. List 12 at most in CUPCAKES_EDITIONS" in only_problem()


def test_settings_that_lead_nowhere(pets, monkeypatch):
    monkeypatch.setenv("CUPCAKES_EDITIONS_DIR", str(pets))
    assert "Move them to a folder" in only_problem()
    monkeypatch.setenv("CUPCAKES_EDITIONS_DIR", str(pets / "gone"))
    assert "Check CUPCAKES_EDITIONS_DIR" in only_problem()
    monkeypatch.setenv("CUPCAKES_EDITIONS_DIR", "")
    monkeypatch.setenv("CUPCAKES_EDITIONS", "pest")
    assert (
        "'pest', but the editions are classic, christmas, halloween, 2048, pets" in only_problem()
    )
