"""One tab at a time writes the save. Over plain HTTP, and with a process for each tab."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.browser import find_chromium
from tests.support.proxy import Hang, wait_for
from tests.support.save_files import download, upload
from tests.support.saves import COOKIE, MID_GAME, opened, session_with, signed
from tests.support.tab import PHONE, Tab, after, prepare

# Browsers treat localhost and 127.0.0.1 as they treat HTTPS.
HOST = "cupcakes.test"
# Long enough for a request that does not wait to be answered.
WHILE_MS = 500
PRESS_AT = """([key, moment]) => {
  window.pressed = new Promise((done) => setTimeout(() => {
    while (Date.now() < moment);
    done(dispatchEvent(new KeyboardEvent("keydown", { key })));
  }));
}"""


@pytest.fixture(scope="module")
def home_browser(chromium):
    launcher = chromium.browser_type
    path = find_chromium(SimpleNamespace(chromium=launcher), shell_will_do=True)
    args = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]
    with launcher.launch(executable_path=path, args=args) as browser:
        yield browser


@pytest.fixture
def tabs(home_browser, proxy):
    """Classic in the first, and Halloween in the second."""
    with prepare(home_browser.new_context(viewport=PHONE)) as context:
        tabs = [Tab(context.new_page(), f"http://{HOST}:{proxy.server_port}") for _ in range(2)]
        session = session_with(MID_GAME) | session_with(MID_GAME, "halloween")
        tabs[0].set_cookie(COOKIE, signed(session | {"game:pets": session["game:classic"]}))
        for tab, path in zip(tabs, ("/", "/halloween/"), strict=True):
            tab.may_fail_requests = True
            tab.open(path)
            assert not tab.page.evaluate("isSecureContext")
        yield tabs
        # Plain HTTP has no use for the opener policy, and Chromium says so.
        assert not [error for tab in tabs for error in tab.errors if "Opener-Policy" not in error]


def assert_both_saved(tabs, moves, other_moves):
    for tab in tabs:
        tab.retry_to_the_end()
    for tab in tabs:
        tab.page.reload()
    saved = [tab.position for tab in tabs]
    assert saved == [after(MID_GAME, moves), after(MID_GAME, other_moves, "halloween")]


def hold_a_move(tab, proxy):
    slow_reply = proxy.hold()
    tab.press("L")
    wait_for(slow_reply.began)
    return slow_reply


def test_moves_made_offline_in_two_editions_all_arrive(tabs):
    tabs[0].page.context.set_offline(True)
    for tab in tabs:
        tab.press("LU")
        expect(tab.trouble).to_be_visible()
    tabs[0].page.context.set_offline(False)
    assert_both_saved(tabs, "LU", "LU")


def test_keys_pressed_in_two_tabs_in_the_same_millisecond_all_arrive(tabs):
    for key in ("Left", "Up", "Right", "Down"):
        moment = tabs[0].page.evaluate("Date.now() + 250")
        for tab in tabs:
            tab.page.evaluate(PRESS_AT, [f"Arrow{key}", moment])
        for tab in tabs:
            tab.page.evaluate("pressed")
            tab.settle()
    assert_both_saved(tabs, "LURD", "LURD")


def confirm_behind_a_slow_reply(game, bakery, proxy):
    slow_reply = hold_a_move(game, proxy)
    with bakery.page.expect_navigation():
        bakery.button("Yes, ").click()
        game.page.wait_for_timeout(WHILE_MS)
        slow_reply.release()
    game.settle()


def test_a_late_reply_does_not_undo_erase(tabs, proxy):
    game, bakery = tabs
    bakery.open("/bakery/erase/")
    confirm_behind_a_slow_reply(game, bakery, proxy)
    expect(bakery.page.get_by_role("status")).to_have_text("Your data is erased.")
    assert game.save is None


def test_a_late_reply_does_not_undo_remove(tabs, proxy):
    game, bakery = tabs
    bakery.open("/bakery/")
    bakery.page.get_by_text("Remove “pets”").click()
    confirm_behind_a_slow_reply(game, bakery, proxy)
    assert "game:pets" not in opened(game.save)


def test_a_late_reply_does_not_undo_restore(tabs, proxy):
    game, bakery = tabs
    game.set_cookie(COOKIE, signed(session_with(MID_GAME, "halloween")))
    file = download(bakery)
    game.set_cookie(COOKIE, signed(session_with(MID_GAME)))
    upload(bakery, file)
    confirm_behind_a_slow_reply(game, bakery, proxy)
    bakery.open("/halloween/")
    assert_both_saved(tabs, "L", "")


@pytest.mark.parametrize("way", ["close", "leave", "freeze"])
def test_a_tab_that_stops_gives_up_its_request_and_holds_up_no_other(tabs, proxy, way):
    stopping, playing = tabs
    proxy.inject(hang := Hang())
    stopping.press("L")
    wait_for(hang.began)
    if way == "close":
        stopping.page.close(run_before_unload=True)
    elif way == "leave":
        stopping.open("/tips/")
    else:
        stopping.page.evaluate("document.dispatchEvent(new Event('freeze'))")
    wait_for(hang.aborted)
    playing.play("U")
    assert playing.position == after(MID_GAME, "U", "halloween")


def test_a_tab_that_is_suspended_unawares_is_waited_for_only_once(tabs, proxy):
    suspended, playing = tabs
    proxy.inject(hang := Hang())
    suspended.press("L")
    wait_for(hang.began)
    suspended.devtools.send("Debugger.enable")
    suspended.devtools.send("Debugger.pause")
    playing.press("U")
    playing.let_pass(15)
    playing.page.wait_for_timeout(WHILE_MS)
    assert proxy.batches == ["L"]
    playing.let_pass(1)
    playing.settle()
    playing.play("L")
    assert playing.position == after(MID_GAME, "UL", "halloween")


def test_a_tab_out_of_view_keeps_no_turn_as_it_may_be_suspended(tabs):
    hidden, playing = tabs
    hidden.play("L")
    hidden.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    hidden.devtools.send("Debugger.enable")
    hidden.devtools.send("Debugger.pause")
    playing.play("U")
    assert playing.position == after(MID_GAME, "U", "halloween")


def test_a_waiting_erase_is_called_off_when_its_page_is_left(tabs, proxy):
    """Back may bring the page out of the browser's cache with its script still running."""
    game, bakery = tabs
    bakery.open("/bakery/erase/")
    slow_reply = hold_a_move(game, proxy)
    bakery.button("Yes, erase").click()
    bakery.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    slow_reply.release()
    game.settle()
    game.page.wait_for_timeout(WHILE_MS)
    assert bakery.page.url.endswith("/erase/")
    assert game.save


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'indexedDB', { get() { throw new Error('Blocked') } })",
        "indexedDB.open = () => { const r = {}; setTimeout(() => r.onerror()); return r }",
    ],
    ids=["blocked", "failing"],
)
def test_play_and_erase_need_no_storage(tabs, fault):
    tab, _ = tabs
    tab.page.add_init_script(fault)
    tab.open()
    tab.play("LU")
    assert tab.position == after(MID_GAME, "LU")
    tab.open("/bakery/erase/")
    tab.submit("Yes, erase")
    assert tab.save is None
