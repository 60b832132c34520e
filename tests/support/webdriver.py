"""Just enough WebDriver to play in the two other engines: Firefox 102 and WebKit."""

import contextlib
import http.client
import json
import os
import signal
import subprocess
from pathlib import Path

from tests.support import ROOT, require_program, skip_loudly
from tests.support.server import PATIENCE_SECONDS, free_port, wait_until

FIREFOX = ROOT / ".tools/firefox-102/bin"
KEYS = {"L": "\ue012", "U": "\ue013", "R": "\ue014", "D": "\ue015", "\n": "\ue006"}
FEW_PROCESSES = {"fission.autostart": False, "dom.ipc.processPrelaunch.enabled": False}


class Driver:
    def __init__(self, port):
        self.port, self.session = port, ""

    def ask(self, path, method="POST", **body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        with contextlib.closing(connection):
            sent = json.dumps(body) if method == "POST" else None
            connection.request(
                method, self.session + path, sent, {"Content-Type": "application/json"}
            )
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def is_listening(self):
        with contextlib.suppress(ConnectionError):
            return self.ask("/status", "GET")

    def evaluate(self, expression):
        return self.ask("/execute/sync", script=f"return {expression}", args=[])

    def until(self, expression):
        return wait_until(lambda: self.evaluate(expression), expression)

    def act(self, kind, steps):
        self.ask("/actions", actions=[{"type": kind, "id": kind, "actions": steps}])
        self.until("!document.querySelector('[data-busy]')")

    def press(self, keys):
        strokes = [KEYS.get(key, key) for key in keys]
        self.act(
            "key", [{"type": way, "value": key} for key in strokes for way in ("keyDown", "keyUp")]
        )

    def drag(self, selector, across=0, down=0):
        """From the middle of an element. With no distance it is a click."""
        box = self.evaluate(
            f"document.querySelector('{selector}').getBoundingClientRect().toJSON()"
        )
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", "x": x + across, "y": y + down},
            {"type": "pointerUp", "button": 0},
        ]
        self.act("pointer", steps)


def firefox_102():
    if not FIREFOX.is_dir():
        skip_loudly("Firefox 102 is not in .tools/. .ci/run shows how to install it.")
    options = {
        "binary": f"{FIREFOX}/FirefoxApp/firefox",
        "args": ["-headless"],
        "prefs": FEW_PROCESSES,
    }
    return [FIREFOX / "geckodriver"], {"moz:firefoxOptions": options}


def webkit():
    command = [require_program("xvfb-run"), "-a", require_program("WebKitWebDriver")]
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    return command, {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}


@contextlib.contextmanager
def driving(engine, home):
    (command, capabilities), driver = engine(), Driver(free_port())
    environment = os.environ | {"HOME": str(home), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = [*command, f"--port={driver.port}"]
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            wait_until(driver.is_listening, "the driver to start")
            session = driver.ask("/session", capabilities={"alwaysMatch": capabilities})
            driver.session = f"/session/{session['sessionId']}"
            yield driver
            driver.ask("", "DELETE")
        finally:
            os.killpg(process.pid, signal.SIGTERM)
