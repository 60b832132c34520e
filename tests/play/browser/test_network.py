"""Whatever fails, the player is told, and a move that was shown reaches the save."""

import pytest
from playwright.sync_api import expect

from tests.support.checkers import large_text
from tests.support.outage import assert_saved, play_unheard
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
from tests.support.saves import MID_GAME
from tests.support.server import Server
from tests.support.tab import after

WORDS_FOR = {
    502: "The server isn't answering (error 502).",
    500: "The server isn't answering (error 500).",
    200: "The answer didn't come from the game (status 200).",
    401: "Your sign-in has run out. Reload the page",
}


@pytest.fixture
def tab(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    return tab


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


def test_with_large_text_a_board_that_waits_says_so_in_view(tab, proxy):
    tab.resize(375, 553)
    with large_text(tab):
        tab.open_at(MID_GAME)
        proxy.outage = foreign_page(502)
        tab.press("LUR")
        tab.let_pass(2)
        expect(tab.trouble).to_contain_text("The board waits")
        expect(tab.trouble).to_be_in_viewport(ratio=0.99)
        expect(tab.board).to_be_in_viewport(ratio=0.5)
