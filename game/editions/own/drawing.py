"""An edition's tiles, icons and share picture, drawn from its square pictures.

The tiles are JPEG, since Safari before macOS 11 shows no WebP.
"""

import base64
import io
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageStat

from game.editions.edition import APP_ICONS
from game.editions.own.colours import FRAMES, RAINBOW
from game.environment import ASSETS

FONT = ASSETS / "static/font/fredoka-600.woff2"
# The tiles from 2 to 2048.
TILE_COUNT = 11
# Twelve tiles come to less than 300 kB.
BYTES_PER_TILE = 24_500
# Pairs of a side in pixels and a JPEG quality. The first that fits BYTES_PER_TILE is used.
STEPS = (*((320, quality) for quality in (90, 85, 80, 72, 64)), (256, 64), (192, 60), (128, 50))
FRAME, CORNER = 0.075, 0.15
SHARE_SIZE = (1200, 630)
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">'
    '<clipPath id="c"><rect width="96" height="96" rx="24"/></clipPath>'
    '<image width="96" height="96" clip-path="url(#c)" href="data:image/jpeg;base64,{}"/></svg>'
)


def draw(pictures: Sequence[Image.Image], title: str, colours: dict[str, str]) -> dict[str, bytes]:
    """Files by name. `colours` are the light scheme's."""
    solid = list(map(_with_background, pictures, FRAMES))
    tiles = list(map(_framed, solid, FRAMES))
    prize = solid[TILE_COUNT - 1]
    small = _encode(_resized(prize, 96), "JPEG", quality=80)
    files = {
        "tiles.jpg": _strip(tiles[:TILE_COUNT]),
        "share.jpg": _encode(_share_picture(tiles, title, colours), "JPEG", quality=85),
        "icon.svg": ICON.format(base64.b64encode(small).decode()).encode(),
        "apple-touch.png": _encode(_resized(prize, 180), "PNG"),
    }
    for role, (side, _) in APP_ICONS.items():
        files[f"{role}.png"] = _encode(_resized(prize, side), "PNG")
    if beyond := tiles[TILE_COUNT:]:
        files["beyond.jpg"] = _strip(beyond)
    return files


def _with_background(picture: Image.Image, frame: str) -> Image.Image:
    """Fills transparent areas with a tint of the frame, dark if the picture is nearly white."""
    levels = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    is_white = levels.sum[0] > 225 * levels.count[0]
    tint = Image.new("RGB", picture.size, "#303038" if is_white else "white")
    backing = Image.blend(tint, Image.new("RGB", picture.size, frame), 0.25)
    backing.paste(picture, mask=picture)
    return backing


def _framed(picture: Image.Image, frame: str) -> Image.Image:
    tile = Image.new("RGB", picture.size, frame)
    if frame == FRAMES[TILE_COUNT - 1]:
        corners = Image.frombytes("RGB", (2, 2), bytes.fromhex("".join(RAINBOW).replace("#", "")))
        tile = corners.resize(picture.size, Image.Resampling.BILINEAR)
    width = round(tile.width * FRAME)
    _paste_rounded(tile, _resized(picture, tile.width - 2 * width), (width, width), CORNER - 0.05)
    return tile


def _strip(tiles: Sequence[Image.Image]) -> bytes:
    for side, quality in STEPS:
        strip = Image.new("RGB", (side * len(tiles), side))
        for place, tile in enumerate(tiles):
            crisp = _resized(tile, side).filter(ImageFilter.UnsharpMask(0.8, 40, 2))
            strip.paste(crisp, (place * side, 0))
        # Colour at full resolution keeps the frames' edges clean.
        content = _encode(strip, "JPEG", quality=quality, subsampling=0)
        if len(content) <= BYTES_PER_TILE * len(tiles):
            break
    return content


def _share_picture(
    tiles: Sequence[Image.Image], title: str, colours: dict[str, str]
) -> Image.Image:
    width, height = SHARE_SIZE
    # At twice the size, since Pillow draws curves with jagged edges.
    sheet = Image.new("RGB", (2 * width, 2 * height), colours["page"])
    pen = ImageDraw.Draw(sheet)
    for stripe in range(16):
        colour = colours["awning-pale" if stripe % 2 else "awning"]
        pen.ellipse((stripe * 150, -75, (stripe + 1) * 150, 75), colour)
    if font := _font_for(title, 2 * width - 200):
        pen.text((width, 260), title, colours["ink"], font, anchor="mm")
    sheet = sheet.reduce(2)
    side, step, top = 168, 184, 216 if font else 156
    for row in (tiles[:6], tiles[6:]):
        left = (width - len(row) * step + step - side) // 2
        for place, tile in enumerate(row):
            at = (left + place * step, top)
            _paste_rounded(sheet, Image.new("RGB", (side, side), colours["line"]), (at[0], top + 4))
            _paste_rounded(sheet, _resized(tile, side), at)
        top += step
    return sheet


def _font_for(title: str, max_width: int) -> ImageFont.FreeTypeFont | None:
    """None for a title in a script that our font lacks. A shared link shows it as text anyway."""
    try:
        font = ImageFont.truetype(FONT, 184)
    except (OSError, ImportError):  # a Pillow built without WOFF2
        return None
    missing = bytes(font.getmask("\uffff"))
    if any(bytes(font.getmask(letter)) == missing for letter in title.replace(" ", "")):
        return None
    return font.font_variant(size=min(184, 184 * max_width / font.getlength(title)))


def _paste_rounded(
    sheet: Image.Image, picture: Image.Image, at: tuple[int, int], corner: float = CORNER
) -> None:
    side = 3 * picture.width
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, side - 1, side - 1), side * corner, 255)
    sheet.paste(picture, at, mask.reduce(3))


def _resized(picture: Image.Image, side: int) -> Image.Image:
    return picture.resize((side, side), Image.Resampling.LANCZOS)


def _encode(picture: Image.Image, kind: str, **options: Any) -> bytes:
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()
