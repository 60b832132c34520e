"""Where the project's files are, and reading settings from environment variables."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_PACKAGE = Path(__file__).resolve().parent
# A wheel has templates/ and static/ in game/assets/; a clone has them beside game/.
IS_CLONE = not (_PACKAGE / "assets").is_dir()
ASSETS = _PACKAGE.parent if IS_CLONE else _PACKAGE / "assets"

QUOTED = re.compile(r"""(["'])(.*)\1(\s+#.*)?""")
SWITCH_WORDS = {
    **dict.fromkeys(["1", "true", "yes", "on"], True),
    **dict.fromkeys(["", "0", "false", "no", "off"], False),
}


class SettingError(Exception):
    """Reasons not to start, each in one line that names the setting or file to change.

    It is not an ImproperlyConfigured, because manage.py catches that and carries on.
    """

    @property
    def problems(self) -> list[str]:
        return list(dict.fromkeys(" ".join(problem.splitlines()) for problem in self.args))

    def __str__(self) -> str:
        first, *others = self.problems
        return f"{first} `cupcakes --check` lists {len(others)} more." if others else first


def gather(
    read: Callable[[Item], Result], items: Iterable[Item], earlier: Iterable[str] = ()
) -> list[Result]:
    """Reads every item, even after a failure, and then raises all the problems as one."""
    results, problems = [], list(earlier)
    for item in items:
        try:
            results.append(read(item))
        except SettingError as error:
            problems += error.problems
    if problems:
        raise SettingError(*problems)
    return results


def verbatim(name: str) -> str:
    """An empty variable counts as unset, since Compose passes those on."""
    return os.environ.get(name, "").strip()


def text(name: str) -> str:
    if QUOTED.fullmatch(value := verbatim(name)):
        raise SettingError(
            f"{name} is in quotes, which `docker run --env-file` keeps as part of the value. "
            "Remove the quotes."
        )
    return value


def listed(name: str) -> list[str]:
    return items(text(name))


def items(value: str) -> list[str]:
    return [item.strip() for item in value.split(",") if item.strip()]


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
