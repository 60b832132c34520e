"""Where the project's files are, and reading settings from environment variables."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel has templates/ and static/ inside this package; a clone has them beside it.
IS_CLONE = not (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE.parent if IS_CLONE else PACKAGE

SWITCH_WORDS = {
    **dict.fromkeys(["1", "true", "yes", "on"], True),
    **dict.fromkeys(["", "0", "false", "no", "off"], False),
}


class SettingError(Exception):
    """A reason not to start, in one line that names the setting to change.

    It is no ImproperlyConfigured, because manage.py puts that aside and carries on.
    """


def text(name: str) -> str:
    """An empty variable counts as unset, since Compose passes those on."""
    return os.environ.get(name, "").strip()


def listed(name: str) -> list[str]:
    return [item.strip() for item in text(name).split(",") if item.strip()]


def switch(name: str) -> bool:
    word = text(name)
    if word.lower() not in SWITCH_WORDS:
        raise SettingError(f"{name} must be 1 or 0, not {word!r}.")
    return SWITCH_WORDS[word.lower()]


def path(name: str) -> Path | None:
    try:
        return Path(text(name)).expanduser().absolute() if text(name) else None
    except RuntimeError:
        user = text(name).partition("/")[0]
        raise SettingError(
            f"{name}: {user} is nobody's home folder. Give the whole path."
        ) from None


def data_folder() -> Path | None:
    """None for a user with no home, as a service account may be."""
    if chosen := path("CUPCAKES_DATA_DIR"):
        return chosen
    usual = "~/Library/Application Support" if sys.platform == "darwin" else "~/.local/share"
    # Unlike Path's, this expanduser doesn't raise without a home.
    base = path("XDG_DATA_HOME") or path("LOCALAPPDATA") or Path(os.path.expanduser(usual))  # noqa: PTH111
    return base / "cupcakes-2048" if base.is_absolute() else None
