from playwright.sync_api import expect

from tests.support.saves import ABOUT_TO_LOSE, MID_GAME
from tests.support.tab import after

GOLDEN = "4096,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"


def badges(tab):
    return tab.board.locator(".face b:visible").all_inner_texts()


def test_undo_takes_back_one_move_even_after_a_reload(tab):
    tab.open_at(MID_GAME, score=100)
    expect(tab.button("Undo")).to_be_disabled()
    tab.play("L")
    tab.page.reload()
    assert tab.position == after(MID_GAME, "L")
    tab.click("Undo")
    assert (tab.position, tab.state["score"]) == (MID_GAME, "100")
    expect(tab.button("Undo")).to_be_disabled()


def test_undo_and_the_same_move_bring_the_same_tile(tab):
    tab.open_at(GOLDEN)
    tab.play("D")
    first_time = tab.position
    tab.play("uD")
    assert (tab.position, tab.turn) == (first_time, 3)


def test_two_quick_undos_are_two_undos(tab, proxy):
    tab.open_at(MID_GAME, "2048")
    tab.play("LUR")
    slow_reply = proxy.hold()
    tab.button("Undo").dblclick()
    slow_reply.release()
    tab.settle()
    assert tab.position == after(MID_GAME, "L")
    expect(tab.button("Undo")).to_have_text("Undo 1")


def test_undo_can_follow_a_first_move_that_is_still_on_its_way(tab, proxy):
    tab.open_at(MID_GAME)
    slow_reply = proxy.hold()
    tab.press("L")
    tab.button("Undo").click()
    slow_reply.release()
    tab.settle()
    assert (tab.position, tab.turn) == (MID_GAME, 2)


def test_a_click_that_spans_a_reply_counts(tab, proxy):
    tab.open_at(MID_GAME)
    slow_reply = proxy.hold()
    tab.press("L")
    tab.page.mouse.move(*tab.centre(tab.button("Undo")))
    tab.page.mouse.down()
    slow_reply.release()
    tab.settle()
    tab.page.mouse.up()
    tab.settle()
    assert (tab.position, tab.turn) == (MID_GAME, 2)


def test_numbers_is_one_remembered_choice_and_gold_always_has_its_own(tab):
    tab.open_at(GOLDEN)
    assert badges(tab) == ["4096"]
    tab.click("Numbers")
    assert badges(tab) == ["4096", "2"]

    tab.open("/halloween/")
    expect(tab.button("Numbers")).to_have_attribute("aria-pressed", "true")
    assert len(badges(tab)) == 2
    tab.click("Numbers")
    assert badges(tab) == []


def test_two_quick_presses_leave_numbers_as_it_was(tab, proxy):
    tab.open_at(GOLDEN)
    slow_reply = proxy.hold()
    tab.button("Numbers").dblclick()
    slow_reply.release()
    tab.settle()
    assert [request.fields["show"] for request in proxy.requests] == ["1", "0"]
    expect(tab.button("Numbers")).to_have_attribute("aria-pressed", "false")


def test_new_game_asks_first_when_there_is_a_score_and_keeps_the_best(tab, proxy):
    tab.open_at(MID_GAME, score=500)
    tab.click("New game")
    tab.click("Cancel")
    expect(tab.question).to_be_hidden()
    assert not proxy.requests

    tab.click("New game")
    tab.click("Start new game")
    assert (tab.state["score"], tab.state["best"]) == ("0", "500")
    expect(tab.button("New game")).to_be_focused()


def test_new_game_asks_about_a_score_that_is_still_on_its_way(tab, proxy):
    tab.open_at("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    slow_reply = proxy.hold()
    tab.press("L")
    tab.button("New game").click()
    tab.press("D")
    slow_reply.release()
    expect(tab.question).to_be_visible()
    assert [request.path for request in proxy.requests] == ["/move/"]


def test_new_game_asks_nothing_after_game_over(tab):
    tab.open_at(ABOUT_TO_LOSE, score=500)
    tab.play("L")
    tab.click("New game")
    assert (tab.state["status"], tab.state["score"]) == ("playing", "0")


def test_new_game_keeps_its_place_in_the_queue_and_is_not_doubled(tab, proxy):
    tab.open_at(GOLDEN)
    slow_reply = proxy.hold()
    tab.press("D")
    tab.button("New game").dblclick()
    tab.press("R")
    slow_reply.release()
    tab.settle()
    assert [request.path for request in proxy.requests] == ["/move/", "/new/", "/move/"]


def test_a_double_click_on_new_game_cannot_answer_its_own_question(tab, proxy):
    tab.open_at(MID_GAME, score=500)
    with tab.animations_frozen():
        tab.button("New game").click()
        tab.page.mouse.click(*tab.centre(tab.button("Start new game")))
        tab.settle()
    expect(tab.question).to_be_visible()
    assert not proxy.requests


def test_any_player_can_turn_the_direction_buttons_on(tab):
    tab.open_at(MID_GAME)
    tab.choose_display("Direction buttons")
    for name in ("Left", "Up", "Right", "Down"):
        tab.page.get_by_role("button", name=name, exact=True).click()
    tab.settle()
    assert tab.position == after(MID_GAME, "LURD")


def test_a_link_waits_for_the_moves_on_their_way(tab, proxy):
    tab.open_at(MID_GAME)
    slow_reply = proxy.hold()
    tab.press("LU")
    tab.page.get_by_role("link", name="Halloween").click()
    slow_reply.release()
    tab.page.wait_for_url("**/halloween/")
    tab.page.go_back()
    assert tab.position == after(MID_GAME, "LU")


def test_a_second_tap_on_new_game_at_game_over_lands_on_nothing(tab, proxy):
    tab.open_at(ABOUT_TO_LOSE, score=500)
    tab.play("L")
    tab.click("New game")
    for name in ("Numbers", "Hint", "New game"):
        tab.page.mouse.click(*tab.centre(tab.button(name)))
    assert [request.path for request in proxy.requests] == ["/move/", "/new/"]
    tab.click("Numbers")
    assert "numbers" in tab.state
