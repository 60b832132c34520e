"""The save and the CSRF cookie: kept, lost, blocked or unreadable."""

import json

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.saves import COOKIE, MID_GAME, session_with, signed
from tests.support.tab import after

SOUND = session_with(MID_GAME, score=500)
UNREADABLE = {
    "another key": (signed(SOUND, key="another"), "key has changed"),
    "damaged": (signed(SOUND)[:-9], "it will be kept"),
    "newer": (signed(SOUND | {"v": 99}), "newer version"),
}
DAMAGED, _ = UNREADABLE["damaged"]
BLOCK_ALL_COOKIES = {"profile": {"default_content_setting_values": {"cookies": 2}}}


def test_a_game_survives_a_restart_of_the_browser(own_browser):
    with own_browser() as tab:
        tab.open()
        tab.play("LDRU")
        played = tab.position, tab.turn
    with own_browser() as tab:
        tab.open()
        assert (tab.position, tab.turn) == played
        assert tab.turn > 0


def test_a_browser_that_blocks_cookies_gets_an_explanation(own_browser, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(BLOCK_ALL_COOKIES))
    with own_browser() as tab:
        tab.open()
        tab.press("LR")
        expect(tab.trouble).to_contain_text("If cookies are blocked, allow them")


def test_a_lost_csrf_cookie_costs_no_move_and_mends_the_other_forms(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    tab.page.context.clear_cookies(name=settings.CSRF_COOKIE_NAME)
    tab.play("LU")
    assert tab.position == after(MID_GAME, "LU")
    tab.choose_display("Dark")
    expect(tab.page.locator("html")).to_have_attribute("data-scheme", "dark")


def test_cookies_cleared_during_play_bring_a_new_board_and_the_reason(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    tab.page.context.clear_cookies()
    tab.play("L")
    expect(tab.notice).to_contain_text("missing or blocked")
    tab.play("LDRU")
    shown = tab.position, tab.turn
    tab.page.reload()
    assert (tab.position, tab.turn) == shown
    assert tab.turn > 0


@pytest.mark.parametrize("kind", UNREADABLE)
def test_an_unreadable_save_is_left_alone_until_the_player_starts_afresh(tab, kind):
    cookie, words = UNREADABLE[kind]
    tab.set_cookie(COOKIE, cookie)
    tab.open()
    expect(tab.message).to_contain_text(words)
    expect(tab.button("New game")).to_have_count(0)
    tab.play(["L", "u", "h", "Enter"])
    assert tab.save == cookie

    tab.submit("Start afresh")
    tab.play("LDRU")
    assert tab.state["status"] == "playing"
    assert tab.turn > 0


def test_a_save_that_turns_unreadable_during_play_survives_stray_presses(tab, proxy):
    tab.open_at(MID_GAME)
    tab.set_cookie(COOKIE, DAMAGED)
    slow_reply = proxy.hold()
    tab.press("L")
    tab.button("New game").click()
    slow_reply.release()
    tab.settle()
    expect(tab.message).to_be_focused()
    tab.play(["Enter", " "])
    assert (tab.save, len(proxy.requests)) == (DAMAGED, 1)

    tab.press(["Tab"])
    expect(tab.button("Start afresh")).to_be_focused()


def test_an_open_question_closes_when_the_save_turns_unreadable(tab):
    tab.open_at(MID_GAME, score=500)
    tab.click("New game")
    tab.set_cookie(COOKIE, DAMAGED)
    tab.come_back()
    tab.play(["Enter"])
    assert tab.save == DAMAGED
    expect(tab.message).to_be_focused()


def test_the_game_is_back_by_itself_once_the_save_can_be_read(tab):
    tab.set_cookie(COOKIE, DAMAGED)
    tab.open()
    tab.set_cookie(COOKIE, signed(SOUND))
    with tab.page.expect_navigation():
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.play("L")
    assert tab.position == after(MID_GAME, "L")
