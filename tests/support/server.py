"""The real `cupcakes` command, on a loopback port."""

import contextlib
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import psutil

from tests.support import ROOT, TEST_KEY

COMMAND = (sys.executable, "-m", "cupcakes_site")
PATIENCE_SECONDS = 90
# Keeps the developer's own editions out of the tests. Nothing can be written there.
NO_DATA = os.devnull
READ_ONLY = """
import errno, os, runpy, sys

def refuse_writing(event, details):
    opens_a_path = event == "open" and not isinstance(details[0], int)
    if event == "os.mkdir" or (opens_a_path and details[2] & (os.O_WRONLY | os.O_RDWR)):
        raise OSError(errno.EROFS, "Read-only file system")

if hasattr(os, "memfd_create"):  # elsewhere gunicorn needs a temporary folder
    sys.addaudithook(refuse_writing)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def read_only(script):
    """A command that runs a Python script as on a system with no folder to write in."""
    return (sys.executable, "-c", READ_ONLY, script)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return result


def clean_environment(changes):
    """Our environment without the developer's own settings. None takes a variable out."""
    ours = re.compile(r"CUPCAKES_|DJANGO_|PORT$")
    inherited = {name: value for name, value in os.environ.items() if not ours.match(name)}
    inherited["CUPCAKES_DATA_DIR"] = NO_DATA
    return {name: str(value) for name, value in (inherited | changes).items() if value is not None}


class Server:
    """Use it in a `with` block, or call `start` and `stop`.

    It signs with the test key, unless it is given a data folder to keep a key of its own in.
    """

    def __init__(self, env=None, data_dir=None, port=None, workers=2, command=COMMAND, cwd=ROOT):
        key = {"CUPCAKES_DATA_DIR": data_dir} if data_dir else {"CUPCAKES_SECRET_KEY": TEST_KEY}
        self.env = key | (env or {})
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._was_ended = False
        self._arguments = [*command, "--port", str(self.port), "--workers", str(workers)]
        self._cwd = cwd
        self._scratch = tempfile.TemporaryDirectory(prefix="cupcakes-server-")
        self._log_file = Path(self._scratch.name, "log")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_exception):
        # Its workers answer for a while after a crash, so a test may not have noticed.
        has_crashed = self.process.poll() and not self._was_ended
        self.stop()
        assert not has_crashed, f"The server ended by itself:\n{self.log}"

    @property
    def log(self):
        """Standard output and standard error, of every run so far."""
        return self._log_file.read_text()

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children()

    def start(self):
        self._was_ended = False
        with self._log_file.open("a") as log:
            self.process = subprocess.Popen(
                self._arguments,
                env=clean_environment(self.env),
                cwd=self._cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            wait_until(self._is_healthy, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGINT):
        """Returns the exit status. SIGTERM is the graceful way, and takes seconds longer."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()

    def kill(self):
        """Ends the server and its workers with no warning, as a power cut would."""
        self._was_ended = True
        if self.process.poll() is None:
            workers = self.workers
            self.process.kill()
            for worker in workers:
                with contextlib.suppress(psutil.NoSuchProcess):
                    worker.kill()
            self.process.wait()

    def restart(self):
        self.stop(signal.SIGTERM)
        return self.start()

    def _is_healthy(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server ended with {self.process.returncode}:\n{self.log}")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with contextlib.suppress(ConnectionError, urllib.error.URLError):
            direct.open(f"{self.url}/healthz", timeout=PATIENCE_SECONDS).close()
            return True
        return False
