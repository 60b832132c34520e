"""Reading settings from environment variables."""

import os
from pathlib import Path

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


def switch(name: str) -> bool:
    word = text(name)
    if word.lower() not in SWITCH_WORDS:
        raise SettingError(f"{name} must be 1 or 0, not {word!r}.")
    return SWITCH_WORDS[word.lower()]


def path(name: str) -> Path | None:
    return Path(text(name)).expanduser().absolute() if text(name) else None
