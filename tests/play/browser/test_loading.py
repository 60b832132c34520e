"""What a page fetches. Whatever the content policy refuses fails any test that meets it."""

import pytest

from tests.support.saves import COOKIE, MID_GAME, session_with, signed
from tests.support.tab import after

FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"
LEFT_KEY = "new KeyboardEvent('keydown', {code: 'ArrowLeft', cancelable: true})"
PICTURES_OF_EVERY_TILE = """() => {
  const face = document.querySelector(".board .face");
  const art = [...face.classList].find((name) => name.startsWith("art-"));
  return [art, "art-gold"].flatMap((name) => {
    face.className = `face ${name}`;
    return getComputedStyle(face).backgroundImage.match(/http[^"]+/g);
  });
}"""


@pytest.mark.parametrize("path", ["/", "/christmas/", "/halloween/"])
def test_all_artwork_is_loaded_before_the_first_move_and_nothing_from_another_host(tab, path):
    tab.devtools.send("Network.clearBrowserCache")
    tab.open(path)
    fetched = tab.page.evaluate(FETCHED)
    pictures = tab.page.evaluate(PICTURES_OF_EVERY_TILE)
    assert len(pictures) == 2
    assert set(pictures) <= set(fetched)
    assert all(address.startswith(f"{tab.url}/") for address in fetched)


def test_the_browser_finds_the_game_installable(tab):
    tab.open()
    assert not tab.devtools.send("Page.getAppManifest")["errors"]
    errors = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # The tests' tabs are private ones, which never install anything.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_two_moves_show_before_htmx_has_come_and_are_sent_after(tab, proxy):
    tab.devtools.send("Network.clearBrowserCache")
    tab.set_cookie(COOKIE, signed(session_with(MID_GAME)))
    script = proxy.hold("htmx-2")
    tab.page.goto(tab.url, wait_until="commit")
    # A key that comes before main.js is the browser's.
    tab.until(f"!dispatchEvent({LEFT_KEY})")
    tab.press("UR")
    assert (tab.screen, proxy.requests) == (after(MID_GAME, "LU"), [])
    script.release()
    tab.settle()
    assert tab.position == after(MID_GAME, "LUR")
