"""Two tabs share one save, and a page may come back from the past."""

import pytest
from playwright.sync_api import expect

from tests.support.proxy import drop, foreign_page, wait_for
from tests.support.recordings import address_of
from tests.support.saves import MID_GAME
from tests.support.tab import after
from tests.support.tour import LOST

PAIR = "64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
# To the window, to the tab, and through the back/forward cache.
RETURNS = (
    "dispatchEvent(new Event('focus'))",
    "document.dispatchEvent(new Event('visibilitychange'))",
    "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
)


@pytest.fixture
def old_tab(tab, other_tab):
    """Still shows the opening position, while the game has moved on in another tab."""
    other_tab.open_at(MID_GAME)
    tab.open()
    tab.play("LU")
    return other_tab


def test_a_tab_on_an_old_board_cannot_damage_the_newer_game(old_tab, proxy):
    save, slow_reply = old_tab.save, proxy.hold()
    old_tab.press("RDL")
    slow_reply.release()
    old_tab.settle()
    expect(old_tab.notice).to_contain_text("already moved on")
    assert (old_tab.position, old_tab.save) == (after(MID_GAME, "LU"), save)


def test_an_old_tab_catches_up_when_the_player_returns(tab, old_tab):
    for key, event in zip("RDL", RETURNS, strict=True):
        tab.play(key)
        assert old_tab.position != tab.position
        old_tab.page.evaluate(event)
        old_tab.settle()
        assert old_tab.position == tab.position
    expect(old_tab.button("Undo")).to_be_enabled()


def test_keys_meant_for_an_old_board_are_not_played_on_the_newer_one(tab, old_tab, proxy):
    for key, button in (("R", "Hint"), ("D", "Numbers")):
        tab.play(key)
        slow_reply = proxy.hold()
        old_tab.button(button).click()
        old_tab.press("LU")
        slow_reply.release()
        old_tab.settle()
        assert old_tab.position == tab.position


def test_a_key_pressed_while_the_tab_checks_an_unchanged_board_counts(tab, proxy):
    tab.open_at(MID_GAME)
    slow_reply = proxy.hold()
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.press("L")
    slow_reply.release()
    tab.settle()
    assert tab.position == after(MID_GAME, "L")


def play_behind_a_slow_reply(tab, other_tab, proxy):
    slow_reply = proxy.hold()
    tab.press("L")
    wait_for(slow_reply.began)
    other_tab.press("DRUL")
    other_tab.until("probe.waitsForLock")
    slow_reply.release()
    tab.settle()
    other_tab.settle()


def test_a_slow_reply_loses_nothing_of_another_edition(tab, other_tab, proxy):
    tab.open_at(PAIR)
    other_tab.open("/halloween/")
    play_behind_a_slow_reply(tab, other_tab, proxy)
    played = other_tab.position, other_tab.turn
    tab.page.reload()
    other_tab.page.reload()
    assert (tab.position, tab.state["best"]) == (after(PAIR, "L"), "128")
    assert (other_tab.position, other_tab.turn) == played
    assert other_tab.turn > 0


def test_a_slow_reply_in_the_same_edition_leaves_both_tabs_on_one_board(tab, other_tab, proxy):
    tab.open_at(PAIR)
    other_tab.open()
    play_behind_a_slow_reply(tab, other_tab, proxy)
    assert tab.position == other_tab.position == after(PAIR, "L")
    assert other_tab.state["best"] == "128"


def test_a_page_that_opens_slowly_in_the_background_rolls_nothing_back(tab, other_tab, proxy):
    tab.open_at(PAIR)
    slow_page = proxy.hold("/christmas/")
    with other_tab.page.expect_navigation():
        other_tab.page.evaluate(f"setTimeout(() => location.assign('{tab.url}/christmas/'))")
        wait_for(slow_page.began)
        tab.play("L")
        slow_page.release()
    tab.page.reload()
    assert (tab.position, tab.state["best"]) == (after(PAIR, "L"), "128")


def test_a_tab_that_never_releases_the_lock_is_not_waited_for_in_silence(tab, other_tab, proxy):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    other_tab.open()
    slow_reply = proxy.hold()
    other_tab.press("L")
    wait_for(slow_reply.began)
    tab.press("UR")
    tab.let_pass(2)
    expect(tab.trouble).to_contain_text("the board waits")
    slow_reply.release()
    other_tab.settle()
    tab.settle()
    assert tab.position == other_tab.position == after(MID_GAME, "L")


def test_a_busy_tab_lets_a_waiting_one_go_next(tab, other_tab, proxy):
    tab.open_at(MID_GAME)
    other_tab.open("/halloween/")
    slow_reply = proxy.hold()
    tab.press("LU")
    wait_for(slow_reply.began)
    other_tab.press("DU")
    other_tab.until("probe.waitsForLock")
    slow_reply.release()
    tab.settle()
    other_tab.settle()
    assert [request.path for request in proxy.requests[:3]] == [
        "/move/",
        "/halloween/move/",
        "/move/",
    ]


def test_a_tab_that_waits_to_try_again_holds_up_no_other(tab, other_tab, proxy):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    other_tab.open()
    proxy.inject(drop)
    tab.press("L")
    expect(tab.trouble).to_contain_text("Trying again")
    other_tab.play("U")
    assert other_tab.position == after(MID_GAME, "U")


def test_back_and_forward_show_the_current_board(tab):
    tab.open_at(MID_GAME)
    tab.play("L")
    tab.open("/?again")
    tab.play("U")
    tab.page.go_back()
    assert tab.position == after(MID_GAME, "LU")
    tab.play("R")
    tab.page.go_forward()
    assert tab.position == after(MID_GAME, "LUR")


def test_a_move_shown_in_a_second_tab_during_an_outage_outlasts_that_tab(tab, other_tab, proxy):
    tab.may_fail_requests = other_tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    other_tab.open()
    proxy.outage = foreign_page(502)
    tab.press("L")
    expect(tab.trouble).to_be_visible()
    other_tab.page.evaluate(RETURNS[0])
    other_tab.press("U")
    assert other_tab.screen == after(MID_GAME, "LU")
    tab.let_pass(2)
    other_tab.page.goto("about:blank")
    proxy.outage = None
    tab.retry_to_the_end()
    tab.page.reload()
    assert tab.position == after(MID_GAME, "LU")


def test_erase_takes_dark_and_sound_from_the_other_tabs(tab, other_tab):
    for name, value in (("scheme", "dark"), ("sound", "1"), ("arrows", "1")):
        tab.set_cookie(f"cupcakes_{name}", value)
    tab.open_at(MID_GAME)
    expect(tab.page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    other_tab.open("/bakery/erase/")
    other_tab.submit("Erase")
    expect(tab.page.locator("html")).to_have_attribute("data-scheme", "system")
    expect(tab.page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    expect(tab.page.locator(".with-pad")).to_have_count(0)
    tab.settle()
    assert tab.save is None


def test_an_old_tab_catches_up_with_a_tile_that_its_page_has_no_face_for(tab, old_tab):
    tab.open_at("16384,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2")
    old_tab.come_back()
    expect(old_tab.board.locator(".tile .v16384")).to_be_visible()


def return_on_a_slow_link_and_press(tab, proxy, keys):
    """Returns what the tab showed until the server had answered."""
    slow_look = proxy.hold()
    tab.page.evaluate(RETURNS[0])
    tab.press(keys)
    shown = tab.screen
    slow_look.release()
    tab.settle()
    return shown


@pytest.mark.parametrize("moves", ["", "LD"])
def test_keys_on_a_board_of_the_old_size_are_neither_shown_nor_played(tab, other_tab, proxy, moves):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    other_tab.open()
    tab.click("change the board size")
    tab.page.get_by_label("5×5").check(force=True)
    tab.click("Start new game")
    proxy.outage = foreign_page(502)
    tab.press(moves)
    newer = tab.screen
    tab.page.goto("about:blank")
    proxy.outage = None
    assert return_on_a_slow_link_and_press(other_tab, proxy, "UR") == MID_GAME
    assert other_tab.screen == other_tab.position == newer


def test_a_key_on_an_old_start_screen_deals_over_no_game(tab, other_tab, proxy):
    tab.open("/2048/")
    other_tab.open("/2048/")
    tab.play("L")
    return_on_a_slow_link_and_press(other_tab, proxy, "D")
    assert (other_tab.screen, other_tab.turn) == (tab.position, tab.turn)


@pytest.mark.parametrize("path", ["/practice/", address_of(LOST)], ids=["practice", "replay"])
def test_erase_takes_dark_from_a_tab_with_no_settings(tab, other_tab, path):
    tab.set_cookie("cupcakes_scheme", "dark")
    tab.open(path)
    other_tab.open("/bakery/erase/")
    other_tab.submit("Erase")
    expect(tab.page.locator("html")).to_have_attribute("data-scheme", "system")
