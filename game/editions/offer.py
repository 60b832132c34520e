"""Which editions are on offer: CUPCAKES_EDITIONS, from among ours and the host's folders."""

import logging
import os
import re
import stat
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game import environment
from game.editions.built_in import BUILT_IN
from game.editions.edition import Edition
from game.editions.own.folder import SYSTEM_FOLDERS, entries, is_picture
from game.environment import gather

# The save has room for this many, with keys this long.
MOST_EDITIONS = 12
KEY = re.compile(r"[a-z0-9][a-z0-9_-]{0,15}")
# Our CSS classes use these. game/urls.py also refuses a key that clashes with an address.
RESERVED_KEYS = {*BUILT_IN, "gold"}

logger = logging.getLogger(__name__)


def on_offer() -> dict[str, Edition]:
    """Raises a SettingError with every problem. A folder that isn't on offer is not read."""
    home = _editions_folder()
    found = entries(home) if home else []
    folders = [
        path for path in found if not path.name.startswith(SYSTEM_FOLDERS) and _is_folder(path)
    ]
    known = list(dict.fromkeys([*BUILT_IN, *(folder.name.lower() for folder in folders)]))
    listed = [key.lower() for key in environment.listed("CUPCAKES_EDITIONS")]
    keys = list(dict.fromkeys(listed)) or known
    wanted = [folder for folder in folders if folder.name.lower() in keys]

    problems = [*_check_choice(keys, known), *_check_loose_pictures(found, folders)]
    own = gather(lambda folder: _load(folder, wanted), wanted, problems)
    editions = BUILT_IN | {edition.key: edition for edition in own}
    editions[keys[0]] = replace(editions[keys[0]], path="")
    return {key: editions[key] for key in keys}


def _editions_folder() -> Path | None:
    if chosen := environment.path("CUPCAKES_EDITIONS_DIR"):
        return chosen
    data = environment.data_folder()
    return data / "editions" if data and _is_folder(data / "editions") else None


def _is_folder(path: Path) -> bool:
    """A path that can't be reached only gets a warning, since it may not be an edition."""
    try:
        return stat.S_ISDIR(path.stat().st_mode)
    except OSError as error:
        if isinstance(error, PermissionError):
            remedy = "Let the user who runs the game enter every folder on the way to it"
        elif os.path.lexists(path):
            remedy = "It is a link: put the folder itself there"
        else:
            return False
        logger.warning("%s: %s, so no edition there is on offer. %s.", path, error.strerror, remedy)
        return False


def _check_choice(keys: list[str], known: list[str]) -> Iterator[str]:
    for key in keys:
        if key not in known:
            yield f"CUPCAKES_EDITIONS names {key!r}, but the editions are {', '.join(known)}."
    if len(keys) > MOST_EDITIONS:
        yield (
            f"A save has room for {MOST_EDITIONS} editions, and so not for "
            f"{', '.join(keys[MOST_EDITIONS:])}. List {MOST_EDITIONS} at most in CUPCAKES_EDITIONS."
        )


def _check_loose_pictures(found: list[Path], folders: list[Path]) -> Iterator[str]:
    loose = [path for path in found if is_picture(path)]
    if loose and not folders:
        home = loose[0].parent
        yield f"{home}: holds pictures, but no edition. Move them to a folder in it, such as pets."


def _load(folder: Path, wanted: list[Path]) -> Edition:
    from game.editions.own.loader import load  # noqa: PLC0415 (loads Pillow only when needed)

    key = folder.name.lower()
    is_duplicate = any(other < folder and other.name.lower() == key for other in wanted)
    problems = []
    if not KEY.fullmatch(key):
        problems.append(
            f"{folder}: the name becomes an address. Rename it with up to 16 of a-z, 0-9, - and _, "
            "and put the full name in edition.toml."
        )
    elif key in RESERVED_KEYS or is_duplicate:
        problems.append(f"{folder}: the name {key!r} is taken. Rename the folder.")
    (edition,) = gather(load, [folder], problems)
    return edition
