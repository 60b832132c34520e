"""Fingerprinted, compressed static files that need no `collectstatic` step.

Each set of sources is collected once, into a folder named by its digest. So the files are never
stale, and processes that start together, or run different versions, can't disturb each other.
"""

import atexit
import contextlib
import functools
import hashlib
import os
import shutil
import tempfile
from pathlib import Path

import django
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from cupcakes_site.apps import StaticFilesConfig
from cupcakes_site.folders import IS_CHECKOUT, PACKAGE, cache_folder

BUILT_IN = PACKAGE / "collected"


class FingerprintingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True


class SelfCollectingStorage(FingerprintingStorage):
    def __init__(self) -> None:
        super().__init__(location=collected_folder())


@functools.cache
def collected_folder() -> Path:
    built_in = BUILT_IN / sources_digest()
    if built_in.is_dir():
        return built_in
    # An installed package is not ours to write in, even when we could.
    parent = PACKAGE if IS_CHECKOUT else cache_folder()
    if parent:
        with contextlib.suppress(OSError):
            return collect_under(parent / BUILT_IN.name)
    return collect_under(_temporary_folder())


def collect_under(parent: Path) -> Path:
    """The folder under `parent` that holds the present sources, made if there is none."""
    while not (folder := parent / sources_digest()).is_dir():
        parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=parent, prefix=".draft-") as scratch:
            draft = Path(scratch, folder.name)
            _collect_into(draft)
            # A source edited meanwhile would be filed under the wrong name.
            if sources_digest() == folder.name:
                _publish(draft, folder)
    return folder


def sources_digest() -> str:
    # The way of collecting shapes the result as much as the sources do.
    digest = hashlib.sha256(django.__version__.encode() + Path(__file__).read_bytes())
    for name, file in sorted(_sources()):
        digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _sources() -> list[tuple[str, Path]]:
    return [
        (name, Path(storage.path(name)))
        for finder in finders.get_finders()
        for name, storage in finder.list(StaticFilesConfig.ignore_patterns)
    ]


def _temporary_folder() -> Path:
    folder, owner = tempfile.mkdtemp(prefix="cupcakes-static-"), os.getpid()

    @atexit.register
    def remove() -> None:
        if os.getpid() == owner:  # a forked worker runs this too, while the others serve on
            shutil.rmtree(folder, ignore_errors=True)

    return Path(folder)


def _collect_into(folder: Path) -> None:
    command = collectstatic.Command()
    command.storage = FingerprintingStorage(location=folder)
    call_command(command, interactive=False, verbosity=0)


def _publish(draft: Path, folder: Path) -> None:
    try:
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # otherwise another process got there first, with the same files
            raise
