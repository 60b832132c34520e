"""Caches each edition's drawn files in the data folder, if that is writable."""

import contextlib
import secrets
import zipfile
from collections.abc import Callable
from pathlib import Path

from game import environment

Files = dict[str, bytes]


def get_or_draw(key: str, digest: str, draw: Callable[[], Files]) -> Files:
    """One archive for each edition, so that a new drawing replaces the old."""
    data = environment.data_folder()
    if data is None:
        return draw()
    archive = data / "drawn" / f"{key}.zip"
    with contextlib.suppress(Exception), zipfile.ZipFile(archive) as old:  # missing or damaged
        if old.comment == digest.encode():
            return {name: old.read(name) for name in old.namelist()}
    files = draw()
    with contextlib.suppress(OSError):
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        _write(archive, digest, files)
    return files


def _write(archive: Path, digest: str, files: Files) -> None:
    """Replaces the archive atomically, since a replica may be reading it."""
    archive.parent.mkdir(exist_ok=True)
    draft = archive.with_suffix(f".{secrets.token_hex(4)}")
    try:
        with zipfile.ZipFile(draft, "w") as new:
            new.comment = digest.encode()
            for name, content in files.items():
                new.writestr(name, content)
        draft.replace(archive)
    finally:
        draft.unlink(missing_ok=True)
