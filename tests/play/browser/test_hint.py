import re

import pytest
from playwright.sync_api import expect

from game.domain.board import Direction
from tests.support.proxy import Hang, foreign_page, wait_for
from tests.support.saves import ABOUT_TO_LOSE, MID_GAME

# Tiles can only go down.
ONE_WAY = "2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0"


def hint(tab):
    return tab.page.locator("[data-hint]")


def test_the_button_shows_and_says_a_direction_and_changes_nothing(tab):
    tab.open_at(MID_GAME)
    save = tab.save
    tab.click("Hint")
    direction = Direction(hint(tab).get_attribute("data-hint")).name.title()
    expect(hint(tab)).to_contain_text(f"{direction}: ")
    expect(tab.speech).to_contain_text(f"Hint. {direction}: ")
    expect(hint(tab).get_by_role("listitem")).to_have_count(4)
    expect(tab.button("Hint")).to_be_focused()
    assert (tab.position, tab.save) == (MID_GAME, save)


def test_h_points_the_way_until_the_next_move_begins(tab, proxy):
    tab.open_at(ONE_WAY)
    tab.play("h")
    arrow = tab.page.locator(".pointer")
    (x, y), (middle_x, middle_y) = tab.centre(arrow), tab.centre()
    assert (x, y > middle_y + 100) == (middle_x, True)

    slow_reply = proxy.hold()
    tab.press("D")
    expect(hint(tab)).to_be_hidden()
    expect(arrow).to_be_hidden()
    slow_reply.release()
    tab.settle()
    expect(hint(tab)).to_have_count(0)


def test_a_hint_takes_the_place_of_a_notice(tab):
    tab.open_at("8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    tab.play("L")
    expect(tab.notice).to_be_visible()
    tab.play("h")
    expect(hint(tab)).to_be_visible()
    expect(tab.notice).to_have_count(0)


def test_a_greyed_hint_button_says_why(tab):
    tab.open_at("2,2,0/0,0,0/0,0,0")
    expect(tab.button("Hint")).to_be_disabled()
    tab.button("Hint").click(force=True)
    expect(tab.notice).to_have_text("Hints are for the 4×4 board only.")


def test_a_hint_that_a_key_has_overtaken_is_dropped(tab, proxy):
    tab.open_at(MID_GAME)
    slow_reply = proxy.hold()
    tab.press("hL")
    assert tab.screen != MID_GAME
    slow_reply.release()
    tab.settle()
    expect(hint(tab)).to_have_count(0)
    assert tab.turn == 1


def test_it_warns_of_a_direction_that_risks_the_game_and_stays_clear_of_the_buttons(tab):
    tab.open_at("0,8,16,4/4,32,64,8/16,128,32,16/512,256,8,4")
    tab.play("h")
    expect(hint(tab)).to_contain_text("Up or Left could end the game.")
    tab.button("Left").focus()
    note, button = hint(tab).bounding_box(), tab.button("Left").bounding_box()
    assert button["y"] >= note["y"] + note["height"]


def test_a_hint_stays_until_the_next_move_and_is_counted_once(tab):
    tab.open_at(ABOUT_TO_LOSE)
    tab.play("h")
    for interrupt in (tab.come_back, lambda: tab.click("Numbers"), tab.page.reload):
        interrupt()
        tab.settle()
        expect(hint(tab)).to_be_visible()
    tab.play("L")
    expect(tab.message).to_contain_text(re.compile(r"\b1 hint\b"))


def test_a_hint_that_hangs_says_so_and_holds_up_no_move(tab, proxy):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    proxy.inject(hang := Hang())
    tab.press("h")
    wait_for(hang.began)
    tab.let_pass(2)
    expect(tab.trouble).to_have_text("The hint is on its way…")
    tab.play("L")
    assert tab.turn == 1
    expect(tab.trouble).to_have_count(0)


@pytest.mark.parametrize("fault", [Hang(), foreign_page(502)], ids=["late", "failed"])
def test_nothing_more_is_said_of_a_hint_that_is_no_longer_asked_for(tab, proxy, fault):
    tab.may_fail_requests = True
    tab.open_at(ONE_WAY)
    proxy.inject(fault, fault, fault)
    tab.press("h")
    tab.let_pass(2)
    expect(tab.trouble).to_be_visible()
    tab.press("U")
    tab.until("!document.querySelector('.note.trouble') || probe.skipPauses()")
    expect(tab.trouble).to_have_count(0)


def test_a_hint_still_comes_if_numbers_is_pressed_meanwhile(tab, proxy):
    tab.open_at(MID_GAME)
    slow_reply = proxy.hold()
    tab.press("h")
    tab.button("Numbers").click()
    slow_reply.release()
    tab.settle()
    assert (hint(tab).count(), "numbers" in tab.state) == (1, True)
