"""Where the project's files are, and where it may write."""

import os
import sys
from pathlib import Path

from cupcakes_site import environment

PACKAGE = Path(__file__).resolve().parent
# A wheel has templates/ and static/ inside this package; a checkout has them beside it.
IS_CHECKOUT = not (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE.parent if IS_CHECKOUT else PACKAGE


def data_folder() -> Path | None:
    return environment.path("CUPCAKES_DATA_DIR") or _user_folder(
        "XDG_DATA_HOME", unix=".local/share", mac="Library/Application Support"
    )


def cache_folder() -> Path | None:
    return _user_folder("XDG_CACHE_HOME", unix=".cache", mac="Library/Caches")


def _user_folder(variable: str, *, unix: str, mac: str) -> Path | None:
    """None for a user with no home, as a service account may be."""
    base = environment.path(variable) or environment.path("LOCALAPPDATA")
    if base is None:
        home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises without a home)
        if not home.is_absolute():
            return None
        base = home / (mac if sys.platform == "darwin" else unix)
    return base / "cupcakes-2048"
