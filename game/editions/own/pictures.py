"""Reads a picture as people have it, and gives back its pixels alone: upright, square and sRGB."""

import contextlib
import hashlib
import io
import warnings
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps

from game.editions.own.folder import UNREADABLE, unreadable
from game.environment import SettingError

SIDE = 512
MOST_MEGAPIXELS = 120
MOST_MEGABYTES = 200
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# A tall picture loses more of its foot than of its top, where faces are.
CENTRE = (0.5, 0.3)
EXPORT = "Export it as JPEG or PNG."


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


def read_picture(file: Path) -> Image.Image:
    """A photograph is cropped to fill the square. A cut-out is kept whole."""
    fingerprint(file)
    try:
        picture = _decode(file)
    except Image.DecompressionBombError:
        cure = "Save a smaller copy."
        raise SettingError(f"{file}: is over {MOST_MEGAPIXELS} megapixels. {cure}") from None
    except Exception as error:  # Pillow's decoders raise all sorts
        raise SettingError(f"{file}: {_fault(file)}") from error
    clear = sum(picture.getchannel("A").histogram()[:128])
    if clear < picture.width * picture.height / 50:
        return ImageOps.fit(picture, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=CENTRE)
    margin = SIDE // 16
    inner = (SIDE - 2 * margin,) * 2
    cut_out = ImageOps.pad(picture.crop(picture.getbbox()), inner, Image.Resampling.LANCZOS)
    return ImageOps.expand(cut_out, margin)


def _decode(file: Path) -> Image.Image:
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as source:
        if source.width * source.height > MOST_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        source.draft(None, (2 * SIDE, 2 * SIDE))
        source.load()
        picture = _shrunk(source)
        with contextlib.suppress(Exception):  # a damaged profile or tag spoils no pixel
            picture = _in_srgb(picture, source.info["icc_profile"])
        picture = picture.convert("RGBA")
        picture.info = {}
        with contextlib.suppress(Exception):
            orientation = ExifTags.Base.Orientation
            picture.getexif()[orientation] = source.getexif()[orientation]
            ImageOps.exif_transpose(picture, in_place=True)
    return Image.frombytes("RGBA", picture.size, picture.tobytes())


def _shrunk(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which converting would turn white
        picture = picture.point(lambda level: level / 257).convert("L")
    if picture.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    return picture.reduce(max(1, min(picture.size) // (2 * SIDE)))


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """Phones take pictures in wider colours, which look washed out without their profile."""
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    srgb = ImageCms.createProfile("sRGB")
    return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode) or picture


def _fault(file: Path) -> str:
    if file.suffix.lower() in UNREADABLE:
        return f"the game can't read {file.suffix[1:].upper()}. {EXPORT}"
    with file.open("rb") as content:
        if content.read(12)[4:] in (b"ftypheic", b"ftypheix", b"ftypmif1"):
            return f"is HEIC despite its name, which the game can't read. {EXPORT}"
    return "is damaged, or no JPEG, PNG, WebP or GIF. Copy or export it again."
