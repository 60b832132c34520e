"""Moves that were shown outlast their page, and the next visit sends them once."""

import pytest
from playwright.sync_api import expect

from tests.support.outage import assert_saved, play_unheard
from tests.support.proxy import (
    drop,
    lose_body,
    wait_for,
)
from tests.support.saves import ABOUT_TO_WIN, COOKIE, MID_GAME, opened, session_with, signed
from tests.support.tab import after

BLOCK_STORAGE = """() => { Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError") },
}) }"""


@pytest.fixture
def tab(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    return tab


@pytest.mark.parametrize("way_out", ["reload", "close", "link", "language"])
def test_moves_that_were_shown_are_sent_on_the_next_visit(tab, proxy, way_out):
    play_unheard(tab, proxy)
    if way_out == "close":
        tab.page.goto("about:blank")
    elif way_out == "link":
        with tab.page.expect_navigation():
            tab.page.get_by_role("link", name="Halloween").click()
    if way_out == "language":
        tab.page.get_by_title("Settings").click()
        tab.submit("English")
    else:
        tab.open()
    assert_saved(tab, "LU")
    tab.let_pass(30)
    assert tab.page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(("keys", "moves"), [("L", "L"), ("LUu", "L")])
def test_a_page_that_was_asked_for_just_before_a_reply_landed_is_brought_up_to_date(
    tab, other_tab, proxy, keys, moves
):
    tab.open_at(MID_GAME)
    old_page = proxy.hold("/classic/")
    with other_tab.page.expect_navigation():
        other_tab.page.evaluate(f"setTimeout(() => location.assign('{tab.url}/classic/'))")
        wait_for(old_page.began)
        tab.play(keys)
        slow_look = proxy.hold()
        old_page.release()
    assert other_tab.screen == after(MID_GAME, moves)
    other_tab.press("R")
    slow_look.release()
    other_tab.settle()
    assert other_tab.position == after(MID_GAME, f"{moves}R")


def test_a_batch_of_which_a_part_had_arrived_is_finished(tab, proxy):
    play_unheard(tab, proxy)
    proxy.inject(drop)
    tab.page.reload()
    expect(tab.trouble).to_be_visible()
    tab.set_cookie(COOKIE, signed(session_with(after(MID_GAME, "L"), turn=1, moves=1)))
    tab.retry_to_the_end()
    assert_saved(tab, "LU")
    assert proxy.batches[-2:] == ["LU", "U"]


def test_only_the_moves_that_had_not_arrived_are_sent_again(tab, proxy):
    proxy.inject(lose_body)
    tab.press("LU")
    expect(tab.trouble).to_be_visible()
    tab.page.reload()
    assert_saved(tab, "LU")
    assert proxy.batches == ["L", "U"]


@pytest.mark.parametrize(
    "other",
    [
        session_with(MID_GAME) | {"seed": 8},
        session_with(after(MID_GAME, "R"), turn=1),
        session_with(MID_GAME, turn=2),
    ],
    ids=["another save", "another move", "undone"],
)
def test_kept_moves_are_never_played_on_another_game(tab, proxy, other):
    play_unheard(tab, proxy)
    tab.set_cookie(COOKIE, cookie := signed(other))
    tab.page.reload()
    expect(tab.notice).to_contain_text("This game has changed")
    assert (tab.screen, tab.save) == (tab.position, cookie)
    tab.let_pass(30)
    assert tab.page.evaluate("localStorage.length") == 0


def test_another_tab_takes_over_the_moves_of_one_that_has_gone(tab, other_tab, proxy):
    other_tab.open_at(MID_GAME)
    tab.open()
    play_unheard(tab, proxy)
    tab.page.goto("about:blank")
    other_tab.come_back()
    assert_saved(other_tab, "LU")


def test_a_practice_games_first_moves_wait_for_their_own_position(tab, proxy):
    tab.page.context.clear_cookies()
    tab.open(f"/practice/?board={MID_GAME}")
    tab.press("L")
    tab.settle()
    played = tab.position
    tab.page.context.clear_cookies()
    tab.page.reload()
    play_unheard(tab, proxy, "L")
    tab.open("/practice/?board=2,0,0/0,0,0/0,0,2")
    tab.settle()
    assert tab.screen == "2,0,0/0,0,0/0,0,2"
    tab.open(f"/practice/?board={MID_GAME}")
    tab.settle()
    assert tab.position == played


def test_with_storage_blocked_a_link_waits_even_on_a_slow_link(tab, proxy):
    tab.page.evaluate(BLOCK_STORAGE)
    slow_reply = proxy.hold()
    tab.press("LU")
    tab.page.get_by_role("link", name="Halloween").click()
    tab.let_pass(5)
    with tab.page.expect_navigation():
        slow_reply.release()
    tab.open()
    assert_saved(tab, "LU")


@pytest.mark.parametrize("has_landed", [True, False])
def test_a_page_that_was_read_before_an_undo_landed_shows_no_move_on_the_old_board(
    tab, proxy, has_landed
):
    tab.play("L")
    proxy.inject(drop)
    tab.press("u")
    expect(tab.trouble).to_be_visible()
    proxy.inject(drop)
    tab.page.reload()
    expect(tab.trouble).to_be_visible()
    if has_landed:
        tab.set_cookie(COOKIE, signed(session_with(MID_GAME, turn=2)))
    tab.press("U")
    assert tab.screen == after(MID_GAME, "L")
    tab.retry_to_the_end()
    assert tab.screen == tab.position == after(MID_GAME, "U")
    expect(tab.page.locator(".note")).to_have_count(0)


def assert_numbers_saved(tab, moves):
    expect(tab.button("Numbers")).to_have_attribute("aria-pressed", "true")
    assert "numbers" in tab.state
    tab.retry_to_the_end()
    assert opened(tab.save).get("numbers") is True
    assert tab.position == after(MID_GAME, moves)


@pytest.mark.parametrize(("before", "behind"), [("", ""), ("L", ""), ("", "L"), ("L", "U")])
def test_numbers_pressed_offline_is_sent_on_the_next_visit(tab, proxy, before, behind):
    proxy.outage = drop
    tab.press(before)
    for _ in range(3):
        tab.button("Numbers").click()
    tab.press(behind)
    expect(tab.trouble).to_be_visible()
    tab.page.reload()
    expect(tab.trouble).to_be_visible()
    proxy.outage = None
    assert_numbers_saved(tab, before + behind)


def test_numbers_is_taken_while_the_board_waits(tab, proxy):
    proxy.outage = drop
    tab.press("LU")
    expect(tab.trouble).to_be_visible()
    tab.let_pass(2)
    expect(tab.trouble).to_contain_text("The board waits")
    tab.button("Numbers").click()
    proxy.outage = None
    assert_numbers_saved(tab, "LU")


def test_numbers_outlasts_the_moves_of_a_game_that_has_changed(tab, proxy):
    proxy.outage = drop
    tab.press("L")
    tab.button("Numbers").click()
    tab.set_cookie(COOKIE, signed(session_with(after(MID_GAME, "R"), turn=1)))
    proxy.outage = None
    assert_numbers_saved(tab, "R")


def test_numbers_is_taken_behind_a_winning_move(tab, proxy):
    tab.open_at(ABOUT_TO_WIN)
    proxy.outage = drop
    tab.press("L")
    tab.button("Numbers").click()
    proxy.outage = None
    tab.retry_to_the_end()
    assert (tab.state["status"], opened(tab.save).get("numbers")) == ("won", True)
