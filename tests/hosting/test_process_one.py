"""In a container the game is process 1, which ignores any signal that it has no handler for."""

import shutil
import signal
import subprocess

import psutil
import pytest

from tests.support import ROOT
from tests.support.server import COMMAND, clean_environment

AS_PROCESS_ONE = ("unshare", "--map-root-user", "--pid", "--fork", "--kill-child")
# Stands in for a package that is slow to load.
SLOW_IMPORT = "import time; print('loading', flush=True); time.sleep(600)"


@pytest.mark.parametrize("package", ["django", "gunicorn"])
def test_sigterm_ends_a_start_that_is_not_yet_serving(package, tmp_path):
    if not shutil.which("unshare") or subprocess.call([*AS_PROCESS_ONE, "true"]):
        pytest.skip("This system can't start a process 1.")
    (tmp_path / f"{package}.py").write_text(SLOW_IMPORT)
    env = clean_environment({"PYTHONPATH": tmp_path, "PORT": 0})
    command = [*AS_PROCESS_ONE, *COMMAND]
    with subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.PIPE) as parent:
        try:
            assert parent.stdout.readline() == b"loading\n"
            (game,) = psutil.Process(parent.pid).children()
            game.terminate()
            assert parent.wait(10) == 128 + signal.SIGTERM
        finally:
            parent.kill()
