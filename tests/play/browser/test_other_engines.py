"""A game and its colours in the oldest Firefox that is served, and in Safari's engine."""

import pytest

from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, COOKIE, MID_GAME, session_with, signed
from tests.support.tab import ON_SCREEN, after
from tests.support.webdriver import driving, firefox_102, webkit

STATE = "({...document.querySelector('.board').dataset})"
COLOURS = """["html", ".board", ".tile .v256", "#new-game"].map((selector) =>
  getComputedStyle(document.querySelector(selector)).backgroundColor)"""
SCHEMES = {
    "light": ["rgb(255, 246, 238)", "rgb(176, 86, 115)", "rgb(242, 125, 95)", "rgb(207, 47, 108)"],
    "dark": ["rgb(37, 23, 32)", "rgb(83, 43, 65)", "rgb(242, 125, 95)", "rgb(255, 143, 181)"],
}
NOTE_ERRORS = """window.errors = [], ["error", "unhandledrejection"].forEach((type) =>
  addEventListener(type, (event) => errors.push(String(event.message ?? event.reason))))"""


def open_at(browser, server, position, **cookies):
    for name, value in {COOKIE: signed(session_with(position)), **cookies}.items():
        browser.ask("/cookie", cookie={"name": name, "value": value, "path": "/"})
    browser.ask("/url", url=server.url)
    browser.evaluate(NOTE_ERRORS)


def check_the_looks(browser, server):
    for scheme, colours in SCHEMES.items():
        open_at(browser, server, MID_GAME, cupcakes_scheme=scheme)
        assert browser.evaluate(COLOURS) == colours
    board, face = (
        browser.evaluate(f"document.querySelector('{part}').getBoundingClientRect().toJSON()")
        for part in (".board", ".tile .face")
    )
    assert 250 < board["width"] == board["height"] <= browser.evaluate("innerHeight") - board["y"]
    assert board["width"] / 5 < face["width"] == pytest.approx(face["height"], abs=1)


def play_with_keys_swipes_and_buttons(browser):
    browser.press("LUds")
    for across, down in ((23, 0), (-24, 0), (10, -100), (100, 30)):
        browser.drag(".board", across, down)
    assert browser.evaluate(ON_SCREEN) == after(MID_GAME, "LURDLUR")
    assert browser.evaluate("[errors, scrollY, String(getSelection())]") == [[], 0, ""]
    browser.ask("/refresh")
    browser.drag("#undo")
    browser.press("h")
    assert browser.evaluate(STATE)["board"] == after(MID_GAME, "LURDLU")
    assert browser.evaluate("document.querySelector('[data-hint]').dataset.hint") in "UDLR"


def win_and_lose(browser, server):
    open_at(browser, server, ABOUT_TO_WIN, cupcakes_sound="1")
    browser.press("LDR")
    assert browser.evaluate(STATE)["status"] == "won"
    browser.until("document.querySelector('body > .sprinkles') !== null")
    browser.press(" ")
    browser.drag("#new-game")
    assert browser.evaluate(STATE)["score"] == "2048"
    browser.press("\n")
    assert (browser.evaluate(STATE)["score"], browser.evaluate("errors")) == ("0", [])

    open_at(browser, server, ABOUT_TO_LOSE)
    browser.press("L")
    browser.until("document.querySelector('.message a') !== null")
    browser.ask("/url", url=browser.evaluate("document.querySelector('.message a').href"))
    assert browser.evaluate(STATE)["board"] == after(ABOUT_TO_LOSE, "L")


@pytest.mark.parametrize("engine", [firefox_102, webkit])
def test_a_whole_game(engine, server, tmp_path):
    """One test, since starting the browser is most of the cost."""
    with driving(engine, tmp_path) as browser:
        browser.ask("/url", url=f"{server.url}/display/")
        check_the_looks(browser, server)
        play_with_keys_swipes_and_buttons(browser)
        win_and_lose(browser, server)
