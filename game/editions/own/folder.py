"""Which files in a folder are an edition's pictures, in what order, and what they are called."""

import os
import re
import unicodedata
from pathlib import Path

from game.environment import SettingError

LONGEST_NAME = 40
READABLE = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif"}
# These count too, to be refused by name. Passing over one would shift all the tiles after it.
UNREADABLE = {".heic", ".heif", ".avif", ".jxl", ".svg", ".svgz", ".tif", ".tiff", ".bmp"}
LEADING_NUMBER = re.compile(r"^\d+[\s._)–-]*")
FROM_A_CAMERA = re.compile(
    r"""
    [\d\W_]*                                              # 20240131_101500
    | [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}.*         # a phone's export
    | _?(img|mvimg|_mg|dsc[fn]?|pxl|gopr|dji|cimg|imgp|pict|sam|win|fb_img|signal)[\W_]*e?\d{3}.*
    | (p|p[a-c])\d{6,}.*
    | (photo|image|picture|scan|screen\s?shot|whatsapp\simage)[\W_]*\d.*
    """,
    re.IGNORECASE | re.VERBOSE,
)


def entries(folder: Path) -> list[Path]:
    """In natural order, so that 2 comes before 10. Hidden ones are left out."""
    try:
        found = [path for path in folder.iterdir() if not path.name.startswith(".")]
        os.stat(f"{folder}/.")  # noqa: PTH116 (a folder may allow listing and forbid entering)
    except FileNotFoundError:
        raise SettingError(f"{folder}: no such folder. Check CUPCAKES_EDITIONS_DIR.") from None
    except OSError as error:
        raise unreadable(folder, error) from error
    return sorted(found, key=_natural)


def unreadable(path: Path, error: OSError) -> SettingError:
    return SettingError(f"{path}: {error.strerror}. Let the user who runs the game read it.")


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in READABLE | UNREADABLE and not path.is_dir()


def tile_name(picture: Path) -> str:
    """Empty for a name that nobody chose."""
    stem = _text(picture.stem)
    name = LEADING_NUMBER.sub("", stem)
    if FROM_A_CAMERA.fullmatch(stem) or FROM_A_CAMERA.fullmatch(name):
        return ""
    name = " ".join(name.replace("_", " ").split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"


def edition_name(folder: Path) -> str:
    name = re.sub(r"[-_]+", " ", _text(folder.name)).strip()
    return name[:1].upper() + name[1:]


def _text(name: str) -> str:
    """A Mac keeps accents apart from their letters, and a name from a zip may be no UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace")).strip()


def _natural(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"(\d+)", _text(path.stem).casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name
