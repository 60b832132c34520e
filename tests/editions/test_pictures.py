import random
import struct
import subprocess
import sys

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from game.editions.own.drawing import _font_for, _with_background, draw
from game.editions.own.loader import load
from game.editions.own.pictures import SIDE, read_picture
from game.environment import SettingError
from tests.editions.folders import colour_of, is_near, picture_of
from tests.support import ROOT

RED, BLUE = (220, 20, 20), (20, 20, 220)
MIDDLE = (SIDE // 2, SIDE // 2)
GREYS = dict.fromkeys(["page", "ink", "line", "awning", "awning-pale"], "#888")
READ_WITH_LITTLE_MEMORY = """
import pathlib, resource, sys, psutil
from game.editions.own.pictures import read_picture
limit = psutil.Process().memory_info().vms + 20_000_000
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
read_picture(pathlib.Path(sys.argv[1]))
"""


def read(tmp_path, picture, name, **options):
    picture.save(tmp_path / name, **options)
    return read_picture(tmp_path / name)


def test_tiles_stand_in_order_each_in_its_own_frame_with_no_metadata(pets):
    exif = Image.Exif()
    exif[0x010F] = "SECRET"
    exif.get_ifd(0x8825)[18] = "SECRET"
    tags = {"exif": exif, "comment": "SECRET", "xmp": b"SECRET", "icc_profile": b"SECRET"}
    Image.new("RGB", (40, 40), colour_of(10)).save(pets / "11 Koi.jpg", **tags)
    Image.new("RGB", (40, 40), RED).save(pets / "12 Lynx.png", exif=exif)
    edition = load(pets)

    strip = picture_of(edition, "tiles")
    side = strip.height
    assert strip.size == (11 * 320, 320)
    for place in range(11):
        assert is_near(strip.getpixel((place * side + side // 2, side // 2)), colour_of(place))
    frames = [strip.getpixel((place * side + 8, side // 2)) for place in range(11)]
    assert [sum(is_near(frame, other) for other in frames) for frame in frames] == [1] * 11
    assert is_near(picture_of(edition, "beyond").getpixel((160, 160)), RED)
    assert picture_of(edition, "share").size == (1200, 630)
    for icon in edition.app_icons:
        (role,) = (role for role, file in edition.made_files.items() if file.name == icon[0])
        assert picture_of(edition, role).size == (icon.size, icon.size)
    assert [role for role, file in edition.made_files.items() if b"SECRET" in file.content] == []


def test_even_noise_stays_within_300_kb():
    noise = Image.frombytes("RGB", (256, 256), random.Random(1).randbytes(3 * 256**2))
    files = draw([noise.convert("RGBA")] * 12, "Шум", GREYS)
    assert len(files["tiles.jpg"]) + len(files["beyond.jpg"]) <= 300_000


def test_fifty_megapixels_on_their_side_come_out_upright(tmp_path):
    sideways = Image.new("L", (8660, 5774), 240)
    sideways.paste(20, (0, 0, 4330, 5774))
    exif = Image.Exif()
    exif[0x0112] = 6
    upright = read(tmp_path, sideways, "a.jpg", exif=exif)
    corners = [upright.getpixel((x, y))[0] < 128 for y in (5, 506) for x in (5, 506)]
    assert corners == [True, True, False, False]


@pytest.mark.parametrize(
    ("picture", "name", "colour"),
    [
        (Image.new("RGB", (9, 9), RED).convert("CMYK"), "print.jpg", RED),
        (Image.new("I;16", (9, 9), 0x4040), "deep.png", (64, 64, 64)),
        (Image.new("1", (9, 9), 1), "scan.png", (255, 255, 255)),
        (Image.new("LA", (9, 9), (90, 255)), "grey.png", (90, 90, 90)),
        (Image.new("RGB", (4000, 1), RED), "panorama.webp", RED),
        (Image.new("RGB", (1, 1), BLUE), "dot.gif", BLUE),
        (Image.new("I;16B", (9, 9), 0x4040), "deep.tiff", (64, 64, 64)),
        *[(Image.new("RGB", (9, 9), RED), f"a.{kind}", RED) for kind in ("avif", "tif", "bmp")],
    ],
)
def test_any_mode_and_shape_keeps_its_colour(tmp_path, picture, name, colour):
    square = read(tmp_path, picture, name)
    assert square.size == (SIDE, SIDE)
    assert is_near(square.getpixel(MIDDLE), colour)


def test_a_colour_profile_is_applied(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    square = read(tmp_path, Image.new("RGB", (9, 9), RED), "a.png", icc_profile=swapped)
    assert is_near(square.getpixel(MIDDLE), BLUE)


@pytest.mark.parametrize(("mode", "name"), [("L", "a.jpg"), ("LA", "a.png")])
def test_a_grey_profile_is_applied(tmp_path, mode, name):
    """Of gamma 1.8, with which Chromium shows the level 100 as 119."""
    white = struct.pack(">3i", 63190, 65536, 54061)
    head = struct.pack(">I4xI12s12x4s28x", 192, 0x02100000, b"mntrGRAYXYZ ", b"acsp") + white
    table = struct.pack(">I4sII4sII", 2, b"wtpt", 156, 20, b"kTRC", 176, 14)
    curve = struct.pack(">4s4xIH2x", b"curv", 1, round(1.8 * 256))
    profile = head.ljust(128, b"\0") + table + b"XYZ \0\0\0\0" + white + curve
    grey = Image.new("L", (9, 9), 100).convert(mode)
    assert read(tmp_path, grey, name, icc_profile=profile).getpixel(MIDDLE) == (119, 119, 119, 255)


def test_a_pngs_gamma_is_applied_and_its_long_notes_are_skipped(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 55556))
    chunks.add_itxt("XML:com.adobe.xmp", " " * 20_000_000, zip=True)
    square = read(tmp_path, Image.new("L", (9, 9), 100), "a.png", pnginfo=chunks)
    assert square.getpixel(MIDDLE) == (119, 119, 119, 255)


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_needs_all_its_pixels_but_no_end_marker(tmp_path, options):
    noise = Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(3 * 64**2))
    square = read(tmp_path, noise, "a.jpg", **options)
    file = tmp_path / "a.jpg"
    whole = file.read_bytes()
    file.write_bytes(whole[:-2])
    assert read_picture(file) == square
    half = whole[: len(whole) // 2]
    last_part = max(whole.rfind(b"\xff\xc4"), whole.rfind(b"\xff\xd1"))
    for broken in (half, half.ljust(len(whole), b"\0"), whole[:last_part], whole[:-40]):
        file.write_bytes(broken)
        with pytest.raises(SettingError, match=r"a\.jpg: is damaged"):
            read_picture(file)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces RLIMIT_AS.")
def test_a_picture_too_big_for_the_memory_is_named(tmp_path):
    Image.new("RGB", (5000, 5000)).save(tmp_path / "a.png")
    command = [sys.executable, "-c", READ_WITH_LITTLE_MEMORY, tmp_path / "a.png"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert "a.png: is too big for the memory at hand" in result.stderr


def test_faint_specks_do_not_shrink_a_cut_out(tmp_path):
    sheet = Image.new("RGBA", (400, 300))
    sheet.paste(RED, (50, 150, 120, 220))
    clean = read(tmp_path, sheet, "clean.png")
    sheet.putpixel((399, 0), (0, 0, 0, 9))
    assert read(tmp_path, sheet, "dusty.png") == clean


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_a_cut_out_is_kept_whole(tmp_path, name):
    sheet = Image.new("RGBA", (400, 100))
    sheet.paste(RED, (0, 40, 40, 60))
    sheet.paste(BLUE, (260, 40, 300, 60))
    square = read(tmp_path, sheet, name)
    assert is_near(square.getpixel((50, 256)), RED)
    assert is_near(square.getpixel((460, 256)), BLUE)
    assert square.getpixel(MIDDLE)[3] == 0


def test_a_blank_picture_is_no_error(tmp_path):
    assert read(tmp_path, Image.new("RGBA", (9, 9)), "a.png").getbbox() is None


@pytest.mark.parametrize(("ink", "is_pale"), [("black", True), ("white", False)])
def test_a_cut_out_stands_out_from_what_is_put_behind_it(ink, is_pale):
    cut_out = Image.new("RGBA", (9, 9))
    cut_out.paste(ink, (3, 3, 6, 6))
    assert (_with_background(cut_out, "#45b8f0").convert("L").getpixel((0, 0)) > 128) == is_pale


def test_the_share_picture_has_a_title_only_if_it_can_be_written_whole():
    assert _font_for("Кошки 2048", 2200) is None
    assert 2100 < _font_for("W" * 45, 2200).getlength("W" * 45) < 2250
