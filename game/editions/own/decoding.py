"""A picture file's pixels, as a browser shows them: upright and in sRGB."""

import contextlib
import io
import re
import warnings
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
PNG_START, JPEG_START, JPEG_END = b"\x89PNG\r\n\x1a\n", b"\xff\xd8", b"\xff\xd9"
# The chunks that decide how the first frame looks.
PNG_CHUNKS = {b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"iCCP", b"sRGB", b"gAMA", b"eXIf"}
# This also limits a colour profile, and a printer's profile exceeds the default of 1 MB.
PngImagePlugin.MAX_TEXT_CHUNK = 16_000_000

# Called with the number of pixels before they are decoded. It may raise to stop the decoding.
Check = Callable[[int], None]


def decode(file: Path, side: int, check: Check) -> Image.Image:
    """In RGBA with no metadata, and shrunk to no less than `side`."""
    with file.open("rb") as content:
        start = content.read(len(PNG_START))
        if start == PNG_START:
            return _decode(_png_without_metadata(content), side, check)
        if start.startswith(JPEG_START):
            return _decode_jpeg(file.read_bytes(), side, check)
        return _decode(content, side, check)


def _png_without_metadata(content: BinaryIO) -> BinaryIO:
    """Pillow refuses a PNG with long or damaged metadata. Browsers skip that, and so do we."""
    bare = io.BytesIO()
    bare.write(PNG_START)
    while len(head := content.read(8)) == 8:
        rest = int.from_bytes(head[:4]) + 4
        if head[4:] not in PNG_CHUNKS:
            content.seek(rest, io.SEEK_CUR)
            continue
        body = content.read(rest)
        is_optional = head[4:5].islower()
        if not is_optional or zlib.crc32(head[4:] + body[:-4]).to_bytes(4) == body[-4:]:
            bare.writelines([head, body])
    return bare


def _decode_jpeg(content: bytes, side: int, check: Check) -> Image.Image:
    """Accepts a JPEG with no end marker, as some phones write it, but not a truncated one.

    To tell them apart, it decodes twice with different padding: only a truncated one changes.
    """
    # An interrupted copy may be padded with zeros, which would decode as grey.
    data = content.rstrip(b"\0" if content.endswith(bytes(64)) else b"\xff")
    with contextlib.suppress(OSError):
        return _decode(io.BytesIO(data), side, check)

    def ended_with(filler: bytes) -> Image.Image:
        # At a restart marker the decoder skips to the next one.
        restarts = b"".join(filler + bytes([0xFF, 0xD0 + number]) for number in range(8))
        return _decode(io.BytesIO(data + restarts + JPEG_END), side, check)

    picture = ended_with(b"\0" * 256)
    if _lacks_a_pass(data) or picture != ended_with(b"\xa5" * 256):
        raise OSError("The picture breaks off.")
    return picture


def _lacks_a_pass(jpeg: bytes) -> bool:
    """A progressive JPEG cut off between two passes looks complete, but blurred."""
    channels = re.search(rb"\xff\xc2\0.\x08....(.)", jpeg, re.DOTALL)
    # The header of a channel's last pass: up to the 63rd coefficient, down to the lowest bit.
    finished = set(re.findall(rb"\xff\xda\0\x08\x01(.)..\x3f[\0\x10]", jpeg, re.DOTALL))
    return channels is not None and len(finished) < ord(channels[1])


def _decode(content: BinaryIO, side: int, check: Check) -> Image.Image:
    with warnings.catch_warnings(action="ignore"), Image.open(content, formats=FORMATS) as source:
        check(source.width * source.height)
        source.draft(None, (side, side))
        source.load()
        picture = _shrunk(source, side)
        with contextlib.suppress(Exception):  # a damaged profile or tag spoils no pixel
            picture = _in_srgb(picture, source)
        picture = picture.convert("RGBA")
        picture.info = {}
        with contextlib.suppress(Exception):
            orientation = ExifTags.Base.Orientation
            picture.getexif()[orientation] = source.getexif()[orientation]
            ImageOps.exif_transpose(picture, in_place=True)
    return Image.frombytes("RGBA", picture.size, picture.tobytes())


def _shrunk(picture: Image.Image, side: int) -> Image.Image:
    """A greyscale picture keeps its mode, since its colour profile can't be applied to RGB."""
    if picture.mode.startswith("I"):  # 16-bit grey, which converting would turn white
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.mode not in ("L", "LA", "RGB", "RGBA", "CMYK") or "transparency" in picture.info:
        picture = picture.convert("LA" if picture.mode == "L" else "RGBA")
    return picture.reduce(max(1, min(picture.size) // side))


def _in_srgb(picture: Image.Image, source: Image.Image) -> Image.Image:
    """Phones take pictures in wider colours, which look washed out without their profile."""
    colours = picture.convert(picture.mode.removesuffix("A"))
    if profile := source.info.get("icc_profile"):
        srgb = ImageCms.createProfile("sRGB")
        converted = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB")
        colours = converted or colours
    elif "gamma" in source.info and "srgb" not in source.info:
        power = 1 / (2.2 * source.info["gamma"])
        colours = colours.point(lambda level: round(255 * (level / 255) ** power))
    if picture.mode.endswith("A"):
        colours.putalpha(picture.getchannel("A"))
    return colours
