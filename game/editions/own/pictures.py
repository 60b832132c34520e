"""Reads a picture file into a square, or raises a SettingError that names the file."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageOps

from game.editions.own.decoding import decode
from game.editions.own.folder import UNREADABLE, unreadable
from game.environment import SettingError

SIDE = 512
MOST_MEGAPIXELS = 120
MOST_MEGABYTES = 200
# A picture this large is slow to draw, so the log shows progress.
LARGE_PIXELS = 1_000_000
# A tall picture is cropped more at the bottom, since faces are near the top.
CENTRE = (0.5, 0.3)
# Opacity, out of 255, up to which a pixel is ignored: an eraser tool leaves faint specks.
SPECK_OPACITY = 16
EXPORT = "Export it as JPEG or PNG."
TOO_BIG = "is too big for the memory at hand. Save a smaller copy, or give the game more memory."


def fingerprint(file: Path) -> bytes:
    try:
        if not file.is_file():
            raise SettingError(f"{file}: leads to no file. Put the picture itself there.")
        if file.stat().st_size > MOST_MEGABYTES * 1_000_000:
            raise SettingError(f"{file}: is over {MOST_MEGABYTES} MB. Save a smaller copy.")
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").digest()
    except OSError as error:
        raise unreadable(file, error) from error


def read_picture(file: Path, if_large: Callable[[], None] = lambda: None) -> Image.Image:
    """Calls `if_large` once, before a large picture is decoded."""
    fingerprint(file)  # refuses a file that is missing, unreadable or too long
    is_announced = False

    def check_size(pixels: int) -> None:
        nonlocal is_announced
        if pixels > MOST_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        if pixels >= LARGE_PIXELS and not is_announced:
            if_large()
            is_announced = True

    try:
        return _square(decode(file, 2 * SIDE, check_size))
    except Image.DecompressionBombError:
        problem = f"is over {MOST_MEGAPIXELS} megapixels. Save a smaller copy."
    except MemoryError:
        problem = TOO_BIG
    except Exception:  # noqa: BLE001 (Pillow's decoders raise many kinds of error)
        problem = _why_unreadable(file)
    raise SettingError(f"{file}: {problem}")


def _square(picture: Image.Image) -> Image.Image:
    """A photograph is cropped to fill the square. A cut-out is kept whole."""
    opacity = picture.getchannel("A")
    if sum(opacity.histogram()[:128]) < picture.width * picture.height / 50:
        return ImageOps.fit(picture, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=CENTRE)
    box = opacity.point(lambda level: 255 * (level > SPECK_OPACITY)).getbbox()
    margin = SIDE // 16
    cut_out = ImageOps.pad(picture.crop(box), (SIDE - 2 * margin,) * 2, Image.Resampling.LANCZOS)
    return ImageOps.expand(cut_out, margin)


def _why_unreadable(file: Path) -> str:
    if file.suffix.lower() in UNREADABLE:
        return f"the game can't read {file.suffix[1:].upper()}. {EXPORT}"
    with file.open("rb") as content:
        start = content.read(12)
    if start[4:] in (b"ftypheic", b"ftypheix", b"ftypmif1"):
        return f"is HEIC despite its name, which the game can't read. {EXPORT}"
    return "is damaged, or no picture that the game reads. Copy or export it again."
