"""Collects the static files: minified, joined, fingerprinted and compressed.

A wheel is built with them. In a clone `make run` and the tests collect them after each change.
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import rcssmin
import rjsmin
from django import setup
from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from game.environment import ASSETS, IS_CLONE

PACKAGE = Path(__file__).resolve().parent
COLLECTED: Path = PACKAGE / "collected"
STAMP = "sources.sha256"
# No page loads these bundles of django-htmx, and they are slow to compress.
UNUSED = [f"django_htmx/{name}*" for name in ("ext/", "django-", "htmax", "htmx-2.js", "htmx-4")]

CSS_IMPORT = re.compile(r'@import url\("([\w./-]+\.css)"\);')
EMPTY_PROPERTY = re.compile(r"(--[\w-]+:)(?=[;}])")
SVG_COMMENT_OR_INDENT = re.compile(r"<!--.*?-->|^\s+", re.DOTALL | re.MULTILINE)


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    max_post_process_passes = 20  # one for each link in a chain of imports

    def stored_name(self, name: str) -> Any:
        """The files of a host's editions already have a fingerprint in their path."""
        return name if name.startswith("own/") else super().stored_name(name)

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        for file in (Path(self.path(name)) for name in paths if ".min." not in name):
            if file.suffix in (".css", ".js", ".svg"):
                file.write_bytes(_minified(file).encode())
        return super().post_process({name: (self, name) for name in paths}, **options)


def _minified(file: Path) -> str:
    text = file.read_text("utf-8")
    if file.suffix == ".js":
        return str(rjsmin.jsmin(text))
    if file.suffix == ".svg":
        return SVG_COMMENT_OR_INDENT.sub("", text)
    # rcssmin drops the space in `--dark: ;`, and older browsers ignore the property without it.
    text = EMPTY_PROPERTY.sub(r"\1 ", rcssmin.cssmin(text))
    # Imports are inlined, since each would cost a request. Every stylesheet lies one folder deep,
    # so a relative url() still points at the same file.
    return CSS_IMPORT.sub(lambda found: _minified(file.parent / found[1]), text)


def is_current() -> bool:
    stamp = COLLECTED / STAMP
    return not IS_CLONE or (stamp.is_file() and stamp.read_text() == _digest())


def refresh() -> None:
    """A clone that can't be written to serves its sources as they are."""
    with Path(__file__).open() as lock_file:
        locks.lock(lock_file, locks.LOCK_EX)
        if not is_current() and os.access(PACKAGE, os.W_OK):
            subprocess.run([sys.executable, "-m", __name__, COLLECTED], cwd=ASSETS, check=True)


def _digest() -> str:
    files = [Path(__file__), ASSETS / "requirements.txt", *sorted((ASSETS / "static").rglob("*"))]
    parts = (bytes(file) + file.read_bytes() for file in files if file.is_file())
    return hashlib.sha256(b"".join(parts)).hexdigest()


def collect(folder: Path) -> None:
    """Configures its own settings, which need no key. Call it in a separate process."""
    digest = _digest()
    settings.configure(
        INSTALLED_APPS=["django_htmx", "django.contrib.staticfiles"],
        STATIC_URL="/static/",
        STATIC_ROOT=folder,
        STATICFILES_DIRS=[ASSETS / "static"],
        STORAGES={"staticfiles": {"BACKEND": "cupcakes_site.collect.Storage"}},
        WHITENOISE_KEEP_ONLY_HASHED_FILES=True,
    )
    setup()
    call_command("collectstatic", clear=True, ignore=UNUSED, interactive=False, verbosity=0)
    (folder / STAMP).write_text(digest)


if __name__ == "__main__":
    collect(Path(sys.argv[1]))
