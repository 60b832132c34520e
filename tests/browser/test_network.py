"""Whatever fails, the player is told, the board shown is the board saved, and play goes on."""

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Hang, drop, foreign_page, lose_body, lose_reply, wait_for
from tests.browser.tab import after
from tests.support.saves import MID_GAME
from tests.support.server import Server

ATTEMPTS = 4
WORDS_FOR = {
    502: "The server isn't answering (error 502). Your game is saved",
    500: "Something went wrong on the server (error 500). Nothing was changed",
    200: "The answer didn't come from the game (status 200).",
}


@pytest.fixture
def tab(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    return tab


def places_of_tiles(tab):
    tab.finish_animations()
    return tab.page.locator(".tile").evaluate_all(
        "(tiles) => tiles.map((tile) => tile.getBoundingClientRect().x)"
    )


def retry_to_the_end(tab):
    """Skips every pause between attempts, and stops before the wait to reconnect."""
    tab.until("!document.querySelector('[data-busy]') || probe.skipWaits()")


def test_a_dropped_move_slides_back_and_is_sent_again_without_the_blind_keys(tab, proxy):
    at_rest = places_of_tiles(tab)
    proxy.inject(drop)
    tab.press("L")
    expect(tab.trouble).to_have_text("No connection. Trying again…")
    assert places_of_tiles(tab) == at_rest

    tab.press("UR")
    tab.button("New game").click()
    retry_to_the_end(tab)
    assert proxy.requests == [("POST", "/move/", {"moves": "L", "turn": "0"})] * 2
    assert tab.position == after(MID_GAME, "L")
    expect(tab.trouble).to_have_count(0)


def test_a_request_that_hangs_is_aborted_and_what_waited_behind_it_is_dropped(tab, proxy):
    at_rest, hang = places_of_tiles(tab), Hang()
    proxy.inject(hang)
    tab.press("LUR")
    tab.button("New game").click()
    wait_for(hang.began)
    assert places_of_tiles(tab) != at_rest

    tab.page.evaluate("probe.timeOutRequests()")
    wait_for(hang.aborted)
    expect(tab.trouble).to_be_visible()
    assert places_of_tiles(tab) == at_rest
    retry_to_the_end(tab)
    assert (tab.position, tab.turn) == (after(MID_GAME, "L"), 1)


def test_after_a_long_outage_the_page_reconnects_by_itself(tab, proxy):
    proxy.inject(*[drop] * ATTEMPTS)
    tab.press("L")
    retry_to_the_end(tab)
    expect(tab.trouble).to_contain_text("No connection. Your game is saved")
    assert proxy.batches == ["L"] * ATTEMPTS

    proxy.inject(drop)
    for _ in range(2):
        tab.skip_waits()
        tab.settle()
    expect(tab.trouble).to_have_count(0)
    tab.play("U")
    assert tab.position == after(MID_GAME, "U")


@pytest.mark.parametrize("fault", [lose_reply, lose_body])
def test_a_move_whose_reply_is_lost_counts_once(tab, proxy, fault):
    proxy.inject(fault)
    tab.press("L")
    retry_to_the_end(tab)
    assert proxy.batches == ["L", "L"]
    assert (tab.position, tab.turn) == (after(MID_GAME, "L"), 1)
    tab.play("U")
    assert tab.position == after(MID_GAME, "LU")


def test_a_move_that_was_saved_just_before_an_outage_shows_after_it(tab, proxy):
    proxy.inject(lose_body, *[drop] * (ATTEMPTS - 1))
    tab.press("L")
    retry_to_the_end(tab)
    tab.skip_waits()
    tab.settle()
    assert tab.position == after(MID_GAME, "L")


def test_an_error_page_is_named_and_never_lands_in_the_board(tab, proxy):
    for status, words in WORDS_FOR.items():
        proxy.inject(*[foreign_page(status)] * ATTEMPTS)
        tab.press("L")
        retry_to_the_end(tab)
        expect(tab.trouble).to_contain_text(words)
        assert "Somebody else" not in tab.page.content()
    tab.play("U")
    assert tab.position == after(MID_GAME, "U")
    expect(tab.trouble).to_have_count(0)


def test_news_of_a_server_fault_stays_until_something_works(tab, proxy):
    proxy.inject(*[foreign_page(500)] * ATTEMPTS)
    tab.press("L")
    retry_to_the_end(tab)
    tab.skip_waits()
    tab.settle()
    expect(tab.trouble).to_be_visible()


def test_a_link_does_not_wait_for_a_move_that_has_failed(tab, proxy):
    hang = Hang()
    proxy.inject(hang)
    tab.press("L")
    tab.page.get_by_role("link", name="Halloween").click()
    wait_for(hang.began)
    with tab.page.expect_navigation():
        tab.page.evaluate("probe.timeOutRequests()")
    assert tab.page.url.endswith("/halloween/")


def test_a_game_goes_on_across_a_restart_of_the_server(tab):
    with Server(workers=1) as server:
        tab.url = server.url
        tab.open()
        tab.play("L")
        server.stop()
        tab.press("U")
        expect(tab.trouble).to_be_visible()
        server.start()
        retry_to_the_end(tab)
    assert tab.position == after(MID_GAME, "LU")
    expect(tab.trouble).to_have_count(0)
