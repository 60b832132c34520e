"""Finding Chromium, and installing one if there is none."""

import contextlib
import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

SETTING = "CUPCAKES_TEST_BROWSER"
USUAL_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
# The same engine with no windows, menus or profile. It needs far less processor time.
SHELL = "chromium-headless-shell"
ADVICE = (
    "No Chromium or Chrome was found, so the browser tests can't run. Install one with "
    f"`sudo apt install chromium` or `playwright install chromium`, or set {SETTING} to its path."
)


class NoBrowserError(RuntimeError):
    pass


def find_chromium(playwright, shell_will_do=False):
    """The path from the setting, else from PATH, else Playwright's download, else None."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise FileNotFoundError(f"{SETTING} names {chosen!r}, which is not a program.")
    candidates = (*USUAL_NAMES, playwright.chromium.executable_path)
    if shell_will_do:
        candidates = (SHELL, *candidates)
    return next(filter(None, map(shutil.which, candidates)), None)


@contextlib.contextmanager
def launch_chromium(shell_will_do=False, **options):
    with sync_playwright() as playwright:
        path = find_chromium(playwright, shell_will_do)
        if path is None:
            raise NoBrowserError(ADVICE)
        with playwright.chromium.launch(executable_path=path, **options) as browser:
            yield browser


def _installers():
    yield [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield ["sh", "-c", f"apt-get update -q && apt-get install -qy chromium {SHELL}"]


def _starts():
    """A download can succeed and still lack the system's libraries."""
    try:
        with launch_chromium():
            return True
    except (NoBrowserError, Error):
        return False


def install_if_missing():
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    for installer in _installers():
        subprocess.run(installer, check=False)
        if _starts():
            return
    print(f"\n*** {ADVICE} ***\n", file=sys.stderr)
