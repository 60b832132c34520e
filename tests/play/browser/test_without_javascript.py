from playwright.sync_api import expect

from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, COOKIE, MID_GAME
from tests.support.tab import after


def submit(tab, name):
    """Enter, because with no script nothing can skip a new message's pause for fingers."""
    with tab.page.expect_navigation():
        tab.button(name).press("Enter")


def test_each_direction_button_moves_and_comes_back_to_the_board(scriptless):
    scriptless.resize(320, 520)
    scriptless.open_at(MID_GAME)
    for name in ("Left", "Up", "Right", "Down"):
        scriptless.submit(name)
        expect(scriptless.board).to_be_in_viewport(ratio=0.99)
        expect(scriptless.button(name)).to_be_focused()
    assert scriptless.position == after(MID_GAME, "LURD")
    scriptless.submit("Undo")
    assert scriptless.position == after(MID_GAME, "LUR")


def test_hint_and_numbers_work(scriptless):
    scriptless.open_at(MID_GAME)
    scriptless.submit("Hint")
    expect(scriptless.page.locator("[data-hint]")).to_be_in_viewport()
    scriptless.submit("Numbers")
    expect(scriptless.board.get_by_text("256")).to_be_visible()


def test_a_game_can_be_won_and_lost(scriptless):
    scriptless.open_at(ABOUT_TO_WIN)
    scriptless.submit("Left")
    submit(scriptless, "Keep going")
    assert (scriptless.state["status"], scriptless.turn) == ("playing", 2)

    scriptless.open_at(ABOUT_TO_LOSE, score=500)
    scriptless.submit("Left")
    expect(scriptless.message).to_contain_text("Game over")
    submit(scriptless, "New game")
    assert (scriptless.state["score"], scriptless.state["best"]) == ("0", "500")


def test_new_game_asks_first_and_can_ask_again_after_cancel(scriptless):
    scriptless.open_at(MID_GAME, score=500)
    for opener in ("New game", "change the board size"):
        scriptless.submit(opener)
        submit(scriptless, "Cancel")
        expect(scriptless.question).to_be_hidden()
    assert scriptless.position == MID_GAME

    scriptless.submit("change the board size")
    scriptless.page.get_by_label("6×6").press("Space")
    submit(scriptless, "Start new game")
    assert scriptless.state["size"] == "6"


def test_an_old_page_is_told_that_the_game_has_moved_on(scriptless):
    scriptless.open_at(MID_GAME)
    earlier = scriptless.save
    scriptless.submit("Left")
    scriptless.set_cookie(COOKIE, earlier)
    scriptless.submit("Up")
    expect(scriptless.notice).to_be_in_viewport()
    assert scriptless.position == MID_GAME


def test_no_question_offers_to_erase_an_unreadable_save(scriptless):
    scriptless.set_cookie(COOKIE, "damaged")
    scriptless.open("/?ask=4")
    expect(scriptless.message).to_contain_text("can't be read")
    expect(scriptless.question).to_be_hidden()


def test_share_leads_to_the_text(scriptless):
    scriptless.open("/daily/")
    scriptless.submit("Share")
    expect(scriptless.page.locator("#share-text")).to_be_in_viewport(ratio=1)
