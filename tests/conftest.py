"""Settings and fixtures for every test."""

import contextlib
import os

import django
import pytest
from django.conf import settings

from cupcakes_site import collect
from tests.support import TEST_KEY, require_program, skip_loudly
from tests.support.browser import SETTING, NoBrowserError, launch_chromium
from tests.support.server import NO_DATA, Server

__all__ = ["require_program"]

# With no screen, an emulated graphics card and a process for each page only cost time.
THRIFT = ["--disable-gpu", "--disable-software-rasterizer", "--process-per-site"]


def _set_up_django():
    """With a fixed key, a cookie signed in a test opens on the real server too."""
    for name in [name for name in os.environ if name.startswith("CUPCAKES_") and name != SETTING]:
        del os.environ[name]
    os.environ["CUPCAKES_SECRET_KEY"] = TEST_KEY
    os.environ["CUPCAKES_DATA_DIR"] = NO_DATA
    os.environ["DJANGO_SETTINGS_MODULE"] = "cupcakes_site.settings"
    collect.refresh()
    django.setup()
    # Each test client builds the middleware anew; this spares it a scan of every static file.
    settings.WHITENOISE_AUTOREFRESH = True


_set_up_django()


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def chromium():
    with contextlib.ExitStack() as stack:
        try:
            browser = stack.enter_context(launch_chromium(shell_will_do=True, args=THRIFT))
        except NoBrowserError as error:
            skip_loudly(str(error))
        yield browser
