import random

import pytest
from PIL import Image, ImageCms

from game.editions.own.drawing import _backed, _font_for, draw
from game.editions.own.loader import load
from game.editions.own.pictures import SIDE, read_picture
from tests.editions.folders import colour_of, is_near, picture_of

RED, BLUE = (220, 20, 20), (20, 20, 220)
MIDDLE = (SIDE // 2, SIDE // 2)
GREYS = dict.fromkeys(["page", "ink", "line", "awning", "awning-pale"], "#888")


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
    assert (_backed(cut_out, "#45b8f0").convert("L").getpixel((0, 0)) > 128) == is_pale


def test_the_share_picture_has_a_title_only_if_it_can_be_written_whole():
    assert _font_for("Кошки 2048", 2200) is None
    assert 2100 < _font_for("W" * 45, 2200).getlength("W" * 45) < 2250
