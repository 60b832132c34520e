"""Whatever fails, the player is told, and a move that was shown reaches the save."""

import pytest
from playwright.sync_api import expect

from tests.support.checkers import large_text
from tests.support.proxy import (
    Hang,
    drop,
    foreign_page,
    lose_body,
    lose_reply,
    redirect,
    refusal,
    wait_for,
)
from tests.support.saves import COOKIE, MID_GAME, session_with, signed
from tests.support.server import Server
from tests.support.tab import after

WORDS_FOR = {
    502: "The server isn't answering (error 502).",
    500: "The server isn't answering (error 500).",
    200: "The answer didn't come from the game (status 200).",
    401: "Your sign-in has run out. Reload the page",
}
BLOCK_STORAGE = """() => { Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError") },
}) }"""


@pytest.fixture
def tab(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    return tab


def play_unheard(tab, proxy, keys="LU"):
    proxy.outage = drop
    tab.press(keys)
    expect(tab.trouble).to_be_visible()
    proxy.outage = None


def assert_saved(tab, moves):
    tab.settle()
    assert tab.screen == tab.position == after(MID_GAME, moves)
    assert tab.turn == len(moves)
    expect(tab.page.locator(".note")).to_have_count(0)


@pytest.mark.parametrize("fault", [drop, lose_reply, lose_body])
def test_one_failed_request_costs_no_key_and_doubles_none(tab, proxy, fault):
    proxy.inject(fault)
    tab.press("L")
    expect(tab.trouble).to_have_text("No connection. Trying again…")
    tab.press("URD")
    assert tab.screen == after(MID_GAME, "LU")
    tab.retry_to_the_end()
    assert_saved(tab, "LURD")


def test_an_undo_whose_reply_is_lost_counts_once_and_play_goes_on(tab, proxy):
    tab.play("L")
    proxy.inject(lose_body)
    tab.press("uU")
    tab.retry_to_the_end()
    assert tab.screen == tab.position == after(MID_GAME, "U")


def test_offline_play_goes_on_to_the_edge_and_then_the_board_waits(tab, proxy):
    proxy.outage = drop
    tab.press("L")
    expect(tab.trouble).to_be_visible()
    tab.let_pass(2)
    expect(tab.trouble).to_have_text("No connection. Trying again…")
    tab.press("U")
    expect(tab.trouble).to_have_text("No connection. The board waits until it's back.")
    tab.press("RDu")
    for _ in range(20):
        tab.let_pass(3)
    assert tab.screen == after(MID_GAME, "LU")
    proxy.outage = None
    tab.retry_to_the_end()
    assert_saved(tab, "LU")


def test_keys_that_were_never_shown_do_not_outlast_an_outage(tab, proxy):
    play_unheard(tab, proxy, "LURDLU")
    proxy.outage = drop
    tab.let_pass(2)
    proxy.outage = None
    tab.retry_to_the_end()
    assert_saved(tab, "LU")


def test_a_slow_link_is_waited_for_and_said_to_be_slow(tab, proxy):
    slow_reply = proxy.hold()
    tab.press("LUR")
    wait_for(slow_reply.began)
    tab.let_pass(10)
    assert tab.page.evaluate("probe.timeOuts()")[0] > 12_000
    expect(tab.trouble).to_have_text("The connection is slow, so the board waits.")
    tab.press("D")
    slow_reply.release()
    assert_saved(tab, "LUR")


def test_a_request_that_hangs_is_aborted_and_sent_again(tab, proxy):
    proxy.inject(hang := Hang())
    tab.press("LU")
    wait_for(hang.began)
    tab.page.evaluate("probe.timeOutRequests()")
    wait_for(hang.aborted)
    tab.retry_to_the_end()
    assert_saved(tab, "LU")


def test_an_error_page_is_named_and_never_lands_in_the_board(tab, proxy):
    proxy.outage = drop
    tab.press("L")
    for status, words in WORDS_FOR.items():
        proxy.outage = foreign_page(status)
        tab.until(f"document.body.innerText.includes(`{words}`) || probe.skipPauses()")
        assert "Somebody else" not in tab.page.content()
    proxy.outage = None
    tab.retry_to_the_end()
    assert_saved(tab, "L")


def test_a_login_that_has_run_out_asks_for_a_reload_and_loses_nothing(tab, proxy):
    proxy.outage = redirect(proxy.url.replace("127.0.0.1", "localhost"))
    tab.press("LU")
    expect(tab.trouble).to_contain_text(WORDS_FOR[401])
    proxy.outage = None
    tab.page.reload()
    assert_saved(tab, "LU")
    # The content policy keeps the request from the other host, and says so in the console.
    tab.errors[:] = [error for error in tab.errors if "connect-src" not in error]


def test_a_refused_button_says_why_and_a_busy_server_is_asked_again(tab, proxy):
    proxy.inject(refusal("There is no room.", 409))
    tab.click("Numbers")
    expect(tab.trouble).to_have_text("There is no room.")
    proxy.inject(refusal("The coach is busy.", 503, [("Retry-After", "2")]))
    tab.press("h")
    expect(tab.trouble).to_have_text("The coach is busy.")
    tab.let_pass(2)
    expect(tab.page.locator("[data-hint]")).to_be_visible()


@pytest.mark.parametrize("way_out", ["reload", "close", "link", "form"])
def test_moves_that_were_shown_are_sent_on_the_next_visit(tab, proxy, way_out):
    play_unheard(tab, proxy)
    if way_out == "close":
        tab.page.goto("about:blank")
    elif way_out == "link":
        with tab.page.expect_navigation():
            tab.page.get_by_role("link", name="Halloween").click()
    if way_out == "form":
        tab.choose_display("Dark")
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


def test_a_game_goes_on_across_a_restart_of_the_server(tab):
    with Server(workers=1) as server:
        tab.url = server.url
        tab.open()
        tab.play("L")
        server.stop()
        tab.press("UR")
        expect(tab.trouble).to_be_visible()
        server.start()
        tab.retry_to_the_end()
    assert_saved(tab, "LUR")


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


def test_with_large_text_a_board_that_waits_says_so_in_view(tab, proxy):
    tab.may_fail_requests = True
    tab.resize(375, 553)
    with large_text(tab):
        tab.open_at(MID_GAME)
        proxy.outage = foreign_page(502)
        tab.press("LUR")
        tab.let_pass(2)
        expect(tab.trouble).to_contain_text("The board waits")
        expect(tab.trouble).to_be_in_viewport(ratio=0.99)
        expect(tab.board).to_be_in_viewport(ratio=0.5)
