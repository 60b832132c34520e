from playwright.sync_api import expect

from game.domain.opening import Opening
from game.guides.examples import EXAMPLES
from game.links.games import code_of
from game.play.modes.retry import retry_link
from tests.support.checkers import SCREENS, faults, violations
from tests.support.recordings import played

RECORDING, GAMES = played(Opening("halloween", 1))


def test_a_habit_is_tried_from_its_tip_counted_and_left_for_the_tip_again(tab):
    tab.open("/tips/")
    tab.page.locator("#row").get_by_role("link", name="Try it").click()
    tab.page.wait_for_load_state()
    count = tab.page.locator("#target dd")
    expect(count).to_have_text("3")
    tab.play("L")
    expect(count).to_have_text("2")
    assert not violations(tab) + faults(tab, SCREENS[:1])
    tab.play("U")
    expect(count).to_be_hidden()
    expect(tab.speech).to_contain_text("Remember: Pick a corner")
    tab.page.locator(".goal").get_by_role("link", name="Back to the tip").click()
    expect(tab.page.locator("#row h2")).to_be_in_viewport()


def test_a_second_try_outlives_a_reload_and_its_ending_leads_back(tab):
    at = len(RECORDING.letters) - 2
    tab.open(retry_link(code_of(RECORDING), at, better=RECORDING.directions[at], review=1))
    tab.play(RECORDING.letters[at])
    tab.page.reload()
    expect(tab.page.locator("#score")).to_have_text(str(GAMES[at + 1].score))
    tab.play(RECORDING.letters[-1])
    expect(tab.message).to_contain_text(f"The real game: {GAMES[-1].score} points")
    assert not violations(tab) + faults(tab, SCREENS[:1])
    tab.message.get_by_role("link", name="Review").click()
    expect(tab.page.locator("#turning-points")).to_be_in_viewport()


def test_a_missed_lesson_is_tried_again_at_one_tap(tab):
    tab.open(EXAMPLES["corner"].link)
    expect(tab.page.locator(".board .face b").first).to_be_visible()
    tab.play("R")
    assert not violations(tab) + faults(tab, SCREENS[:1])
    tab.page.get_by_role("button", name="Try again").click()
    expect(tab.page.locator(".goal")).to_contain_text("Bottom left corner")
    assert tab.position == EXAMPLES["corner"].position


def test_a_lessons_win_leads_back_to_the_tip(tab):
    tab.open(EXAMPLES["win"].link)
    tab.play("L")
    assert not violations(tab) + faults(tab, SCREENS[:1])
    tab.message.get_by_role("link", name="Back to the tip").click()
    expect(tab.page.locator("#winning")).to_be_in_viewport()
