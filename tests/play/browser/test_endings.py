"""The win, game over and a new record."""

import pytest
from playwright.sync_api import expect

from tests.support.checkers import large_text
from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, ABOUT_TO_WIN_AND_LOSE
from tests.support.tab import after

PAIRS = "2,2,0,0/4,4,0,0/0,0,0,0/0,0,0,64"


def test_the_win_waits_for_a_choice_even_after_a_reload(tab, proxy):
    tab.open_at(ABOUT_TO_WIN)
    tab.play("L")
    expect(tab.message).to_contain_text("Christmas Cupcake")
    expect(tab.button("Keep going")).to_be_focused()
    tab.page.reload()
    expect(tab.button("Keep going")).to_be_focused()
    tab.play("D")
    assert proxy.batches == ["L"]

    tab.page.keyboard.press("Enter")
    tab.settle()
    tab.play("D")
    assert (tab.state["status"], proxy.batches) == ("playing", ["L", "D"])


def test_a_win_can_be_shared_and_watched_and_still_waits(tab):
    tab.open(f"/practice/?board={ABOUT_TO_WIN}")
    tab.page.evaluate("() => { navigator.share = async ({text}) => { window.shared = text } }")
    tab.play("L")
    tab.finish_animations()
    tab.message.get_by_role("link", name="Share").click()
    tab.until("window.shared")
    shared, winning = tab.page.evaluate("shared").split()[-1], tab.position

    tab.message.get_by_role("link", name="Replay").click()
    tab.page.wait_for_url(f"{shared}*")
    expect(tab.board).to_be_in_viewport(ratio=1)
    assert tab.position == winning
    tab.page.go_back()
    expect(tab.button("Keep going")).to_be_visible()


@pytest.mark.parametrize("position", [ABOUT_TO_WIN, ABOUT_TO_LOSE])
def test_with_large_text_a_message_comes_into_view_and_then_the_board_again(tab, position):
    tab.resize(390, 664)
    with large_text(tab):
        tab.open_at(position)
        tab.play("L")
        tab.finish_animations()
        expect(tab.message.get_by_role("heading")).to_be_in_viewport(ratio=0.99)
        expect(tab.message.locator(".main").first).to_be_in_viewport(ratio=0.99)
        tab.page.evaluate("scrollBy(0, 150)")
        tab.play(["Enter"])
        expect(tab.board).to_be_in_viewport(ratio=0.99)


def test_a_focus_ring_is_for_the_keyboard_and_not_for_swipes_and_taps(phone):
    phone.open_at(ABOUT_TO_WIN)
    phone.swipe(-80, 0)
    phone.finish_animations()
    expect(phone.button("Keep going")).to_have_css("outline-style", "none")
    phone.button("Keep going").tap()
    expect(phone.page.locator("#game")).to_be_focused()
    expect(phone.board).to_have_css("outline-style", "none")

    phone.open_at(ABOUT_TO_WIN)
    phone.play("L")
    phone.play(["Enter"])
    expect(phone.board).to_have_css("outline-style", "solid")


def test_nothing_under_way_can_dismiss_the_win(tab, proxy):
    tab.open_at(ABOUT_TO_WIN)
    slow_reply = proxy.hold()
    tab.press("LDRu")
    tab.button("New game").click()
    slow_reply.release()
    tab.settle()
    assert (tab.state["status"], len(proxy.requests)) == ("won", 1)
    expect(tab.question).to_be_hidden()


@pytest.mark.parametrize(("key", "position"), [("Enter", ABOUT_TO_LOSE), (" ", ABOUT_TO_WIN)])
def test_a_key_still_held_does_not_press_the_main_action(tab, proxy, key, position):
    tab.open_at(position)
    tab.page.locator("#game").focus()
    tab.page.keyboard.down(key)
    tab.page.evaluate("document.querySelector('[value=L]').click()")
    tab.settle()
    expect(tab.message.locator(".main").first).to_be_focused()
    tab.page.keyboard.down(key)
    tab.page.keyboard.up(key)
    tab.settle()
    assert len(proxy.requests) == 1


def test_one_more_press_meant_for_a_direction_button_starts_no_new_game(tab):
    tab.open_at(ABOUT_TO_LOSE)
    tab.button("Left").focus()
    with tab.animations_frozen():
        for _ in range(3):
            tab.page.keyboard.press("Enter")
            tab.settle()
    assert tab.state["status"] == "over"

    tab.finish_animations()
    tab.page.keyboard.press("Enter")
    tab.settle()
    assert tab.state["status"] == "playing"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_click_as_the_win_arrives_lands_on_no_button(tab, motion):
    tab.page.emulate_media(reduced_motion=motion)
    tab.open_at(ABOUT_TO_WIN)
    with tab.animations_frozen():
        tab.play("L")
        tab.page.mouse.click(*tab.centre(tab.button("Undo")))
        tab.settle()
    assert tab.state["status"] == "won"


def test_undo_crosses_the_win_which_then_never_comes_back(tab):
    tab.open_at(ABOUT_TO_WIN)
    tab.play("L")
    tab.click("Undo")
    assert (tab.position, tab.state["best"]) == (ABOUT_TO_WIN, "2048")
    expect(tab.page.locator(".goal")).not_to_contain_text("You won!")
    tab.page.reload()
    tab.play("L")
    assert tab.position == after(ABOUT_TO_WIN, "L")
    expect(tab.message).to_have_count(0)


def test_game_over_comes_with_the_final_move_and_undo_takes_it_back(tab):
    tab.open_at(ABOUT_TO_LOSE, score=9000)
    tab.play("L")
    for words in (
        "Game over",
        "9000 points",
        "You baked: Unicorn",
        "1 move · 0 undos · 0 hints",
    ):
        expect(tab.message).to_contain_text(words)
    for link in ("Review", "Share"):
        expect(tab.message.get_by_role("link", name=link)).to_be_in_viewport(ratio=1)
    expect(tab.button("New game")).to_be_focused()
    tab.click("Undo")
    assert (tab.position, tab.state["status"]) == (ABOUT_TO_LOSE, "playing")
    expect(tab.page.locator("#game")).to_be_focused()


def test_a_move_that_wins_and_ends_the_game_says_both(tab):
    tab.open_at(ABOUT_TO_WIN_AND_LOSE)
    tab.play("L")
    expect(tab.message).to_contain_text("You win! And game over")
    expect(tab.button("Keep going")).to_have_count(0)
    expect(tab.speech).to_contain_text("You win! Christmas Cupcake 2048. Game over.")


def test_a_record_set_by_the_final_move_is_still_shown(tab):
    tab.open_at(ABOUT_TO_WIN_AND_LOSE, best=100)
    tab.play("L")
    expect(tab.message).to_contain_text("New record!")
    expect(tab.notice).to_have_count(0)


def test_a_record_does_not_outlive_its_game(tab):
    tab.open_at(PAIRS, score=95, best=100)
    tab.play("L")
    expect(tab.notice).to_have_text("New record!")
    tab.click("New game")
    tab.click("Start new game")
    expect(tab.notice).to_have_count(0)


def test_a_new_record_shows_briefly_while_play_goes_on(tab):
    tab.open_at(PAIRS, score=95, best=100)
    tab.play("L")
    tab.play("D")
    assert tab.turn == 2
    expect(tab.notice).to_have_text("New record!")
    tab.let_pass(5)
    expect(tab.notice).to_have_count(0)


def test_a_first_bake_is_named_once(tab):
    tab.open_at("8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    tab.play("L")
    expect(tab.notice).to_contain_text("First bake: Red Velvet")
    tab.let_pass(5)
    tab.play("uL")
    assert tab.turn == 3
    expect(tab.notice).to_have_count(0)
