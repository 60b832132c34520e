import pytest
from playwright.sync_api import expect

from tests.play.coached import IN_CORNER, LAST_MOVE, WELL_KEPT, coached
from tests.support.checkers import SCREENS, faults, violations
from tests.support.saves import ABOUT_TO_WIN, COOKIE, signed
from tests.support.tab import after


def open_coached(tab, *position_and_habit, **fields):
    tab.set_cookie(COOKIE, signed(coached(*position_and_habit, **fields)))
    tab.open()
    return tab.page.locator(".coach-note")


def test_a_slip_gets_a_note_that_is_read_out_and_undo_shows_the_better_move(tab):
    note = open_coached(tab, IN_CORNER)
    expect(tab.board.locator(".face b").first).to_be_visible()
    tab.play("R")
    expect(note).to_be_in_viewport(ratio=1)
    expect(tab.speech).to_contain_text("belongs by the star")
    assert violations(tab) + faults(tab, SCREENS) == []
    tab.click("Undo")
    expect(note).to_contain_text("The better move here: Left")
    expect(tab.page.locator(".pointer.toward-left")).to_be_visible()
    tab.play("L")
    expect(note).to_have_count(0)


def test_a_note_is_only_ever_about_the_board_on_the_screen(tab, proxy):
    note = open_coached(tab, IN_CORNER)
    first = proxy.hold()
    tab.press("UD")
    second = proxy.hold()
    first.release()
    tab.until("document.querySelector('.board').dataset.broke")
    assert (tab.screen, note.count()) == (after(IN_CORNER, "UD"), 0)
    assert "star" not in tab.speech.inner_text()
    second.release()
    tab.play("U")
    expect(note).to_be_visible()
    held = proxy.hold()
    tab.press("D")
    assert (tab.screen, note.count()) == (after(IN_CORNER, "UDUD"), 0)
    held.release()
    tab.settle()


@pytest.mark.parametrize("browser", ["tab", "scriptless"])
def test_a_player_chooses_another_corner_and_turns_the_coach_off(request, browser):
    tab = request.getfixturevalue(browser)
    open_coached(tab, IN_CORNER)
    tab.page.get_by_title("Choose your corner").click()
    tab.button("Top right corner, right side").click()
    expect(tab.board).to_have_attribute("data-home", "7")
    (tab.click if browser == "tab" else tab.submit)("Coach off")
    expect(tab.page.locator(".coach")).to_have_count(0)
    expect(tab.board.locator(".face b").first).to_be_hidden()
    assert tab.board.get_attribute("data-board") == IN_CORNER


def test_a_rosette_leads_to_the_next_habit_at_one_tap(tab):
    open_coached(tab, LAST_MOVE, tally=WELL_KEPT)
    tab.play("L")
    tab.finish_animations()
    expect(tab.message).to_contain_text("Rosette: Pick a corner")
    assert violations(tab) + faults(tab, SCREENS) == []
    tab.click("Play with the coach")
    assert (tab.state["coach"], tab.state["score"]) == ("row", "0")
    tab.open("/bakery/")
    expect(tab.page.locator("[data-rosette=corner] img")).to_be_visible()
    assert violations(tab) == []


@pytest.mark.parametrize("browser", ["tab", "scriptless"])
def test_the_bakerys_button_asks_before_it_clears_a_game(request, browser):
    tab = request.getfixturevalue(browser)
    open_coached(tab, IN_CORNER, "")
    for answer, is_dealt in (("Cancel", False), ("Start new game", True)):
        tab.open("/bakery/")
        tab.submit("Play with the coach")
        tab.submit(answer)
        assert (tab.board.get_attribute("data-board") != IN_CORNER) is is_dealt
        assert tab.page.locator(".coach").count() == is_dealt


def test_without_javascript_a_slip_gets_its_note_and_undo_the_better_move(scriptless):
    note = open_coached(scriptless, IN_CORNER)
    scriptless.submit("Right")
    expect(note).to_contain_text("Try Undo.")
    scriptless.submit("Undo")
    expect(note).to_contain_text("The better move here: Left")


def test_the_corners_close_with_escape_and_keep_the_focus_after_a_choice(tab):
    open_coached(tab, IN_CORNER)
    corners, choice = tab.page.locator("#coach-homes"), "Top left corner, top row"
    corners.click()
    tab.press(["Escape"])
    expect(tab.button(choice)).to_be_hidden()
    corners.click()
    tab.button(choice).press("Enter")
    expect(tab.board).to_have_attribute("data-home", "4")
    expect(corners).to_be_focused()


def test_a_question_that_was_dismissed_does_not_come_back_with_a_reload(tab):
    open_coached(tab, IN_CORNER, "")
    tab.open("/?habit=row&home=0")
    expect(tab.question).to_be_visible()
    tab.press(["Escape"])
    tab.page.reload()
    expect(tab.question).to_have_count(0)


def test_a_move_brings_the_coach_that_another_window_has_turned_on(tab):
    open_coached(tab, IN_CORNER, "")
    tab.set_cookie(COOKIE, signed(coached(IN_CORNER)))
    tab.play("L")
    expect(tab.button("Coach off")).to_be_visible()


def test_a_win_with_its_rosette_fits_every_screen(tab):
    open_coached(tab, ABOUT_TO_WIN, tally=WELL_KEPT)
    tab.play("L")
    tab.finish_animations()
    expect(tab.message).to_contain_text("Rosette: Pick a corner")
    assert faults(tab, SCREENS) == []
