"""The keys that sign the saves. Losing one locks every player out of their games."""

import contextlib
import functools
import os
import secrets
import shlex
import sys
import tempfile
import time
from pathlib import Path

from game import environment
from game.environment import SettingError

KEY_FILE_NAME = "secret-key"
SHORTEST_SAFE_KEY = 32
REMEDY = "Set CUPCAKES_DATA_DIR to a folder that this user can write, or set CUPCAKES_SECRET_KEY."
DOCKER_CHOWN = "docker run --rm --user 0 --volumes-from cupcakes --entrypoint chown cupcakes"


def current_key() -> str:
    # Quotes that `docker run --env-file` left on are part of the key that signed the saves.
    given = environment.verbatim("CUPCAKES_SECRET_KEY")
    file = environment.path("CUPCAKES_SECRET_KEY_FILE")
    if given and file:
        raise SettingError("Set CUPCAKES_SECRET_KEY or CUPCAKES_SECRET_KEY_FILE, not both.")
    if given:
        return _checked(given, "CUPCAKES_SECRET_KEY")
    if file:
        return _read(file, "CUPCAKES_SECRET_KEY_FILE")
    return _key_in_data_folder()


def old_keys() -> list[str]:
    """Quotes around the list may be part of a key or of an env file's syntax, so both are tried."""
    typed = environment.verbatim("CUPCAKES_OLD_SECRET_KEYS")
    quoted = environment.QUOTED.fullmatch(typed)
    return environment.items(f"{typed},{quoted[2]}" if quoted else typed)


def _key_in_data_folder() -> str:
    folder = environment.data_folder()
    if folder is None:
        raise SettingError(f"This user has no home folder to keep the key in. {REMEDY}")
    file = folder / KEY_FILE_NAME
    try:
        if not file.exists():
            _make(file)
        _wait_for_writer(file)
    except OSError as error:
        raise SettingError(f"Can't keep the key in {folder}: {error.strerror}. {REMEDY}") from error
    # A key restored from a backup often comes back readable by all.
    with contextlib.suppress(OSError):
        if file.is_file() and file.stat().st_mode & 0o077:
            file.chmod(0o600)
    _refuse_another_users_key(file)
    return _read(file, "CUPCAKES_DATA_DIR")


def _refuse_another_users_key(file: Path) -> None:
    """A key that was put back with `docker cp` or `sudo` belongs to root."""
    if os.access(file, os.R_OK) or (owner := file.stat().st_uid) == os.getuid():
        return
    arguments = f"{os.getuid()} {shlex.quote(str(file))}"
    raise SettingError(
        f"The key file {file} belongs to user {owner}, so the game can't read it. "
        f"As root, run `chown {arguments}`, or for Docker `{DOCKER_CHOWN} {arguments}`."
    )


def _make(file: Path) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=file.parent, prefix=".new-key-") as draft:
        draft.write(secrets.token_urlsafe(48) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        with contextlib.suppress(FileExistsError):
            _publish(Path(draft.name), file)
            _log(f"Made a new key in {file}. Back it up: saves open only with this key.")


def _publish(draft: Path, file: Path) -> None:
    """Never overwrites, so if several replicas start together they all use the first key."""
    try:
        os.link(draft, file)  # atomic, even if the power fails
    except OSError:  # FAT and many network shares have no hard links
        file.touch(0o600, exist_ok=False)
        try:
            with file.open("wb", buffering=0) as copy:
                copy.write(draft.read_bytes())
                os.fsync(copy.fileno())
        except OSError:
            file.unlink()
            raise


def _wait_for_writer(file: Path) -> None:
    """With no hard links, another replica's new key is empty for a moment."""
    deadline = time.monotonic() + 2
    while not file.stat().st_size and time.monotonic() < deadline:
        time.sleep(0.02)


def _read(file: Path, setting: str) -> str:
    source = f"The key file {file} ({setting})"
    try:
        return _checked(file.read_text(encoding="utf-8").strip(), source)
    except OSError as error:
        raise SettingError(f"{source} can't be read: {error.strerror}.") from error
    except UnicodeDecodeError:
        raise SettingError(f"{source} must hold one line of text.") from None


def _checked(key: str, source: str) -> str:
    if not key:
        raise SettingError(f"{source} is empty.")
    if "," in key or not key.isprintable():
        raise SettingError(
            f"{source} must be one line of text without commas, "
            "so that it can be listed among the old keys one day."
        )
    if len(key) < SHORTEST_SAFE_KEY:
        _log(f"{source} is short enough to guess. Use 50 random characters or more.")
    return key


@functools.cache  # the key is read twice: to check it, and for the settings
def _log(message: str) -> None:
    # Django sets logging up only after the settings, and so the key, have been read.
    print(message, file=sys.stderr, flush=True)
