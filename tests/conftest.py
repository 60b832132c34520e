"""Fixtures for every test."""

import contextlib

import pytest

from tests.support import skip_loudly
from tests.support.browser import NoBrowserError, launch_chromium
from tests.support.server import Server

pytest_plugins = ["tests.support.tabs"]

# With no screen, an emulated graphics card and a process for each page only cost time.
THRIFT = ["--disable-gpu", "--disable-software-rasterizer", "--process-per-site"]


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
