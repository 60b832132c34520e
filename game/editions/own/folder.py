"""Which files in a folder are an edition's pictures, and in what order."""

import logging
import os
import re
from pathlib import Path
from typing import NamedTuple

from game.editions.own.names import stem_of, tile_name, tile_names
from game.environment import SettingError

READABLE = {
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".apng", ".webp", ".gif"),
    *(".avif", ".tif", ".tiff", ".bmp"),
}
# These count as pictures and get an error. Skipping one would shift all the tiles after it.
UNREADABLE = {
    *(".heic", ".heif", ".hif", ".jxl", ".jp2", ".svg", ".svgz", ".psd", ".xcf"),
    *(".dng", ".cr2", ".cr3", ".nef", ".arw", ".orf", ".raf", ".rw2"),
}
# These are clearly not pictures, so they are skipped without a warning.
IGNORED = {".toml", ".txt", ".md", ".db", ".ini", ".json", ".xmp", ".aae"}
# How the names begin of folders left by archives, file systems and network drives.
SYSTEM_FOLDERS = (".", "@", "#", "$", "__MACOSX", "lost+found", "System Volume Information")

logger = logging.getLogger(__name__)


class Picture(NamedTuple):
    file: Path
    name: str


def entries(folder: Path) -> list[Path]:
    """In natural order, so that 2 comes before 10. Hidden ones are left out."""
    try:
        found = [path for path in folder.iterdir() if not path.name.startswith(".")]
        os.stat(f"{folder}/.")  # noqa: PTH116 (a folder may allow listing and forbid entering)
    except FileNotFoundError:
        raise SettingError(f"{folder}: no such folder. Check CUPCAKES_EDITIONS_DIR.") from None
    except OSError as error:
        raise unreadable(folder, error) from error
    return sorted(found, key=_natural_order)


def unreadable(path: Path, error: OSError) -> SettingError:
    return SettingError(f"{path}: {error.strerror}. Let the user who runs the game read it.")


def is_picture(path: Path) -> bool:
    # Unlike Path's, this isdir doesn't raise for a link to a forbidden place.
    return path.suffix.lower() in READABLE | UNREADABLE and not os.path.isdir(path)  # noqa: PTH112


def subfolder_with_pictures(folder: Path) -> Path | None:
    """The first, at any depth."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(SYSTEM_FOLDERS))
        shown = (Path(parent, name) for name in files if not name.startswith("."))
        if Path(parent) != folder and any(map(is_picture, shown)):
            return Path(parent)
    return None


def pictures_among(found: list[Path], needed: int) -> list[Picture]:
    """One for each tile, in order. Logs any file that could change the order."""
    files = [path for path in found if is_picture(path)]
    _warn_of_skipped_files(found, files)
    groups = _with_copies(files)
    if len(groups) < needed <= len([file for file in files if _is_readable(file)]):
        # "cat.jpg" and "cat.png" may well be two cats, if the edition needs both.
        groups = [[file] for file in files if _is_readable(file)]
    _warn_of_similar_names([original for original, *_ in groups])
    names = tile_names([original for original, *_ in groups])
    return list(map(Picture, map(_best_of, groups), names))


def _with_copies(files: list[Path]) -> list[list[Path]]:
    """Each original, followed by its copies."""
    groups: dict[Path, list[Path]] = {}
    for file in sorted(files, key=lambda file: len(file.stem)):
        original = next((other for other in groups if _is_copy(file, other)), file)
        groups.setdefault(original, []).append(file)
    return [groups[file] for file in files if file in groups]


def _is_copy(file: Path, original: Path) -> bool:
    """Apps add a word to the name, in their own language: "3 Rex-edited", "IMG_7 - Kopie"."""
    addition = _addition(file, original)
    if not addition:
        return addition == ""
    stem = stem_of(original)
    if stem[:1].isdecimal() and tile_name(original):
        return True  # "3 Rex (1)"
    # "Anna-Lena" is no copy of "Anna", and "IMG_7 (1)" often none of "IMG_7".
    return bool(re.search(r"\d", stem)) and any(map(str.isalpha, addition))


def _addition(file: Path, other: Path) -> str | None:
    """What one name adds to the end of another, if it begins with that."""
    # An iPhone calls the edited IMG_0042 IMG_E0042.
    name, start = (stem_of(path).casefold().replace("img_e", "img_") for path in (file, other))
    return name[len(start) :] if re.match(rf"{re.escape(start)}([\W_]|$)", name) else None


def _best_of(group: list[Path]) -> Path:
    """Prefers a readable format, and then the longer name, which an edited copy has."""
    best = max(group, key=lambda file: (_is_readable(file), len(file.stem)))
    if others := ", ".join(file.name for file in group if file != best):
        logger.warning("%s: is used in place of %s, as the same picture.", best, others)
    return best


def _is_readable(file: Path) -> bool:
    return file.suffix.lower() in READABLE


def _warn_of_similar_names(files: list[Path]) -> None:
    for place, file in enumerate(files):
        if alike := [other.name for other in files[place + 1 :] if _names_overlap(file, other)]:
            remedy = "If one is only a copy, remove it"
            logger.warning("%s: has a tile, and so has %s. %s.", file, alike[0], remedy)


def _names_overlap(one: Path, other: Path) -> bool:
    """True for "Rex" and "Copy of Rex"."""
    short, long = sorted((stem_of(file).casefold() for file in (one, other)), key=len)
    within = re.search(rf"(?<![^\W_]){re.escape(short)}(?![^\W_])", long)
    return within is not None and (within.start() == 0 or not short.isdecimal())


def _warn_of_skipped_files(found: list[Path], pictures: list[Path]) -> None:
    # A live photo's video, or an editor's backup, has its picture's name.
    companions = tuple(f"{picture.stem}." for picture in pictures)
    for path in found:
        is_expected = path.suffix.lower() in IGNORED or path.name.startswith(companions)
        if not is_expected and not os.path.isdir(path):  # noqa: PTH112
            logger.warning("%s: is passed over. If it is a picture, export it as JPEG.", path)


def _natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"(\d+)", stem_of(path).casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name
