"""One game in a second browser engine."""

import json
import os
import subprocess

import pytest
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.browser.tab import after
from tests.support import require_program
from tests.support.saves import ABOUT_TO_WIN, COOKIE, MID_GAME, session_with, signed
from tests.support.server import PATIENCE_SECONDS, wait_until

ARROWS = {"U": Keys.ARROW_UP, "D": Keys.ARROW_DOWN, "L": Keys.ARROW_LEFT, "R": Keys.ARROW_RIGHT}
# Any free port, and as few processes as will do.
PREFERENCES = {
    "marionette.port": 0,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
}


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox")
    lines = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = [require_program("firefox-esr"), "--headless", "--marionette", "--profile", profile]
    environment = os.environ | {"HOME": str(profile), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **quiet) as process:
        try:
            note = profile / "MarionetteActivePort"
            port = wait_until(lambda: note.exists() and note.read_text(), "Firefox to start")
            driver = Marionette("127.0.0.1", port=int(port))
            driver.start_session(timeout=PATIENCE_SECONDS)
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def open_at(firefox, server, position):
    firefox.navigate(f"{server.url}/display/")
    firefox.delete_all_cookies()
    firefox.add_cookie({"name": COOKIE, "value": signed(session_with(position)), "path": "/"})
    firefox.navigate(server.url)


def settled_board(firefox):
    wait_until(lambda: not firefox.find_elements("css selector", "[data-busy]"), "the reply")
    return firefox.execute_script("return {...document.querySelector('.board').dataset}")


def press(firefox, keys):
    strokes = "".join(ARROWS.get(key, key) for key in keys)
    firefox.actions.sequence("key", "keyboard").send_keys(strokes).perform()
    return settled_board(firefox)


def drag(firefox, across, down):
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=firefox.find_element("css selector", ".board")).pointer_down()
    mouse.pointer_move(across, down, origin="pointer").pointer_up().perform()
    return settled_board(firefox)


def test_keys_swipes_undo_and_reload(firefox, server):
    open_at(firefox, server, MID_GAME)
    assert press(firefox, "LUds")["board"] == after(MID_GAME, "LURD")
    for across, down in ((23, 0), (-24, 0), (10, -200), (200, 30)):
        drag(firefox, across, down)
    firefox.refresh()
    assert settled_board(firefox)["board"] == after(MID_GAME, "LURDLUR")
    assert press(firefox, "u")["board"] == after(MID_GAME, "LURDLU")
    assert firefox.execute_script("return [scrollY, String(getSelection())]") == [0, ""]


def test_the_win_and_the_question_by_keyboard(firefox, server):
    open_at(firefox, server, ABOUT_TO_WIN)
    assert press(firefox, "LDR")["status"] == "won"
    assert press(firefox, Keys.SPACE)["status"] == "playing"
    firefox.find_element("id", "new-game").click()
    assert settled_board(firefox)["score"] == "2048"
    assert press(firefox, Keys.RETURN)["score"] == "0"
    assert int(press(firefox, "LDRU")["turn"]) > 3
