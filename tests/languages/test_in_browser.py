import pytest
from django.conf import settings

from game.coach.plan import PLAN
from game.guides.examples import EXAMPLES
from game.links.code import write_code
from tests.play.coached import LAST_MOVE, WELL_KEPT, coached
from tests.support.checkers import faults
from tests.support.recordings import address_of
from tests.support.saves import (
    ABOUT_TO_WIN,
    ABOUT_TO_WIN_AND_LOSE,
    COOKIE,
    MID_GAME,
    signed,
)
from tests.support.tab import after
from tests.support.tour import LOST

CODES = [code for code, _ in settings.LANGUAGES]
SMALL_PHONE = [(320, 568)]
GAMES = ("/", "/2048/", "/daily/", f"/challenge/?game={write_code(LOST)}")
PAGES = (
    *("/tips/", "/how-to-play/", "/bakery/", "/display/", "/practice/", address_of(LOST)),
    *("/challenge/", "/challenge/invite/?word=7", "/challenge/results/"),
)
SPILLS = "document.documentElement.scrollWidth > innerWidth"


def screens_of_a_game(tab):
    for address in GAMES:
        tab.open(address)
        yield address
    tab.open_at(MID_GAME, score=10_000)
    tab.play("h")
    yield "hint"
    for name, position in (("won", ABOUT_TO_WIN), ("over", ABOUT_TO_WIN_AND_LOSE)):
        tab.open_at(position, "halloween", score=20_000)
        tab.play("L")
        tab.finish_animations()
        yield name
    yield from screens_of_the_coach(tab)


def screens_of_the_coach(tab):
    for habit in PLAN:
        tab.set_cookie(COOKIE, signed(coached(habit.tip.position, habit.id)))
        tab.open()
        yield f"coach for {habit.id}"
        tab.play(habit.tip.worse.value)
        yield f"note for {habit.id}"
    tally = WELL_KEPT._replace(habit="way-out", last_time=100)
    tab.set_cookie(COOKIE, signed(coached(LAST_MOVE, "way-out", tally)))
    tab.open()
    tab.play("L")
    tab.finish_animations()
    yield "rosette"
    tab.open(EXAMPLES["row"].link)
    yield "lesson"
    tab.play("D")
    yield "missed lesson"


@pytest.mark.parametrize("code", CODES)
def test_the_board_the_score_and_the_buttons_fit_a_small_phone(tab, code):
    tab.set_cookie("cupcakes_lang", code)
    found = {name: faults(tab, SMALL_PHONE) for name in screens_of_a_game(tab)}
    assert {name: fault for name, fault in found.items() if fault} == {}
    for address in PAGES:
        tab.open(address)
        assert not tab.page.evaluate(SPILLS), address


def test_left_is_left_in_arabic(tab):
    def left_edges(selector):
        return [part.bounding_box()["x"] for part in tab.page.locator(selector).all()]

    tab.set_cookie("cupcakes_lang", "ar")
    tab.set_cookie("cupcakes_arrows", "1")
    tab.open_at(MID_GAME)
    tab.play("L")
    assert tab.screen == after(MID_GAME, "L")
    squares = left_edges(".board [role=row]:last-child > *")
    assert len(set(squares)) == 4
    assert squares == sorted(squares)
    assert left_edges("button[value=L]") < left_edges("button[value=R]")
    tab.open(address_of(LOST))
    assert tab.page.locator("[type=range]").evaluate("e => getComputedStyle(e).direction") == "ltr"


@pytest.mark.parametrize("browser", ["tab", "scriptless"])
def test_settings_changes_the_language_in_mid_game(request, browser):
    tab = request.getfixturevalue(browser)
    tab.open_at(MID_GAME, score=1234)
    tab.page.get_by_title("Settings").click()
    tab.submit("Deutsch")
    assert tab.page.locator("html").get_attribute("lang") == "de"
    assert tab.board.get_attribute("data-board") == MID_GAME
    assert tab.board.get_attribute("data-score") == "1234"


def test_an_open_page_stays_in_one_language_when_another_tab_chooses_again(tab):
    tab.set_cookie("cupcakes_lang", "de")
    tab.open_at(MID_GAME)
    goal = tab.page.locator(".goal").inner_text()
    tab.set_cookie("cupcakes_lang", "fr")
    tab.play("L")
    assert tab.page.locator(".goal").inner_text() == goal
    tab.page.reload()
    assert tab.page.locator(".goal").inner_text() != goal


def test_an_address_reads_from_the_left_in_arabic(tab):
    tab.set_cookie("cupcakes_lang", "ar")
    tab.open("/daily/")
    tab.play("LURD")
    tab.page.reload()
    # The page asks for the board again, and the reply replaces the text.
    tab.settle()
    ends = tab.page.locator("#share-text").evaluate(
        """pre => {
          pre.closest("dialog")?.show();
          const text = pre.lastChild, range = new Range();
          return [2, 1].map((back) => {
            range.setStart(text, text.length - back);
            range.setEnd(text, text.length - back + 1);
            return [range.toString(), range.getBoundingClientRect().x];
          });
        }"""
    )
    assert [letter for letter, _ in sorted(ends, key=lambda end: end[1])] == ["y", "/"]
    assert ends[0][1] < ends[1][1]


@pytest.mark.parametrize("browser", ["tab", "scriptless"])
def test_back_to_a_link_leaves_the_language_that_was_chosen(request, browser):
    tab = request.getfixturevalue(browser)
    tab.open("/?lang=fr")
    tab.page.locator("#settings summary").click()
    tab.submit("English")
    tab.page.go_back()
    tab.open("/tips/")
    assert tab.page.locator("html").get_attribute("lang") == "en"
