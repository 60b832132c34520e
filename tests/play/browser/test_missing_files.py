"""A file of the page that is lost or late never freezes the game in silence."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.outage import assert_saved
from tests.support.saves import COOKIE, MID_GAME, session_with, signed
from tests.support.tab import Tab, after, prepare

FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"
NEEDED = re.compile(r"\.js$|/cupcakes\.\w+\.svg$")
LEFT_KEY = "new KeyboardEvent('keydown', {code: 'ArrowLeft', cancelable: true})"
WAS_RELOADED = "performance.getEntriesByType('navigation')[0].type === 'reload'"
PAGES = ["/", "/daily/", "/challenge/?word=cake", f"/practice/?board={MID_GAME}"]


@pytest.fixture
def visitor(chromium, proxy):
    """A browser of its own, with an empty cache."""
    with prepare(chromium.new_context()) as context:
        tab = Tab(context.new_page(), proxy.url)
        tab.may_fail_requests = True
        tab.set_cookie(COOKIE, signed(session_with(MID_GAME)))
        yield tab
        assert not tab.errors


def note(tab):
    return tab.page.locator("#notes .incomplete")


def lose(tab, address, **options):
    """Fails the page's own requests for it. The watchdog's fetch() gets through."""

    def handle(route):
        return route.continue_() if route.request.resource_type == "fetch" else route.abort()

    tab.page.route(address, handle, **options)


def play_two_moves_without_htmx(tab):
    """Returns the request for htmx, still unanswered."""
    held = []

    def hold(route):
        held.append(route)

    tab.page.route("**/htmx-2.*", hold, times=1)
    with tab.page.expect_request("**/htmx-2.*"):
        tab.page.goto(tab.url, wait_until="commit")
    tab.until(f"!dispatchEvent({LEFT_KEY})")
    tab.press("U")
    assert tab.screen == after(MID_GAME, "LU")
    return held[0]


@pytest.mark.parametrize("path", PAGES)
def test_the_game_plays_after_losing_each_of_its_files_in_turn(visitor, path):
    visitor.open(path)
    files = {name for name in visitor.page.evaluate(FETCHED) if "/static/" in name}
    needed = set(filter(NEEDED.search, files))
    assert len(needed) >= 3
    # The icons and the font are the same on every page.
    for file in sorted(files if path == "/" else needed):
        visitor.page.goto("about:blank")
        visitor.devtools.send(
            "Storage.clearDataForOrigin", {"origin": visitor.url, "storageTypes": "all"}
        )
        lose(visitor, file, times=1)
        visitor.page.goto(visitor.url + path, wait_until="commit")
        if file in needed:
            visitor.page.wait_for_function(f"() => {WAS_RELOADED}")
        visitor.page.wait_for_load_state()
        visitor.settle()
        visitor.play("LURD")
        assert visitor.turn >= 2, file
        expect(note(visitor)).to_have_count(0)
        visitor.page.unroute_all()


@pytest.mark.parametrize("file", ["**/main.*.js", "**/htmx-2.*", "**/cupcakes.*.svg"])
def test_a_file_that_never_comes_costs_one_reload_and_then_the_page_says_so(visitor, file):
    requests = []
    visitor.page.on("request", lambda request: requests.append(request.resource_type))
    lose(visitor, file)
    visitor.page.goto(visitor.url, wait_until="commit")
    visitor.page.wait_for_function(f"() => {WAS_RELOADED}")
    visitor.page.wait_for_load_state("networkidle")
    visitor.let_pass(60)
    expect(note(visitor)).to_be_visible()
    assert (requests.count("document"), requests.count("fetch")) == (2, 1)

    visitor.page.unroute_all()
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("link", name="Reload the page").click()
    visitor.play("L")
    assert_saved(visitor, "L")


def test_moves_shown_before_an_outage_are_saved_once_the_connection_is_back(visitor):
    htmx = play_two_moves_without_htmx(visitor)
    visitor.page.context.set_offline(True)
    with visitor.page.expect_event("requestfailed", lambda one: one.resource_type == "fetch"):
        htmx.abort()
    expect(note(visitor)).to_be_visible()
    assert visitor.screen == after(MID_GAME, "LU")

    visitor.page.context.set_offline(False)
    with visitor.page.expect_navigation():
        visitor.let_pass(1)
    assert_saved(visitor, "LU")


def test_a_stalled_script_is_reported_and_play_goes_on_if_it_comes(visitor):
    htmx = play_two_moves_without_htmx(visitor)
    visitor.let_pass(5)
    expect(note(visitor)).to_be_visible()
    # The page has said that it is stuck, so this key must not be played later.
    visitor.press("R")
    htmx.continue_()
    assert_saved(visitor, "LU")


@pytest.mark.parametrize("word", ["main.", "cupcakes."])
def test_a_stalled_file_is_reported_until_it_comes(visitor, proxy, word):
    file = proxy.hold(word)
    visitor.page.goto(visitor.url, wait_until="commit")
    expect(visitor.page.locator("footer")).to_be_attached()
    visitor.let_pass(5)
    expect(note(visitor)).to_be_visible()
    file.release()
    expect(note(visitor)).to_have_count(0)


def test_where_storage_is_blocked_no_move_shows_that_a_reload_would_lose(visitor, proxy):
    visitor.page.add_init_script("Object.defineProperty(window, 'localStorage', { value: null })")
    htmx = proxy.hold("htmx-2")
    visitor.page.goto(visitor.url, wait_until="commit")
    visitor.until(f"!dispatchEvent({LEFT_KEY})")
    assert visitor.screen == MID_GAME
    htmx.release()
    visitor.page.wait_for_load_state()
    visitor.play("L")
    assert_saved(visitor, "L")


def test_a_script_that_a_proxy_adds_may_fail_unnoticed(visitor):
    def add_script(route):
        page = route.fetch()
        route.fulfill(response=page, body=page.text() + '<script defer src="/beacon.js"></script>')

    visitor.page.route(f"{visitor.url}/", add_script)
    lose(visitor, "**/beacon.js")
    visitor.open()
    visitor.let_pass(60)
    visitor.play("L")
    assert_saved(visitor, "L")
    assert not visitor.page.evaluate(WAS_RELOADED)
