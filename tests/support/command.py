"""Runs the command to its end."""

import subprocess

from tests.support import ROOT, TEST_KEY
from tests.support.server import PATIENCE_SECONDS, clean_environment


def run(*arguments, **env):
    return subprocess.run(
        arguments,
        env=clean_environment({"CUPCAKES_SECRET_KEY": TEST_KEY, "PORT": 0} | env),
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
        check=False,
    )


def only_line(result):
    assert result.returncode == 1
    (line,) = (result.stdout + result.stderr).splitlines()
    return line
