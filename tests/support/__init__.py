"""What tests and benchmarks share: the real server, a browser and a player."""

import os
import shutil
import warnings
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TEST_KEY = "a-key-for-tests-only-0123456789-abcdefghijklmnopqrstuvwxyz"


def skip_loudly(reason):
    """Under CI a missing tool is a failure, or its tests could stop running unnoticed."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    warnings.warn(f"TESTS SKIPPED: {reason}", stacklevel=2)
    pytest.skip(reason)


def require_program(name):
    """The program's path. Debian keeps servers in /usr/sbin, off an ordinary user's PATH."""
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return path or skip_loudly(f"{name} is not installed. Install it to run these tests.")
