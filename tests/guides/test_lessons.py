"""Each Try it sets a task that can be done, hints lead there, and it says when it has been."""

import pytest

from game.coach.plan import HABITS
from game.domain.board import legal_directions
from game.domain.notation import parse_board
from game.guides.example import Example
from game.guides.examples import EXAMPLES
from game.play.lesson import LINGER
from game.play.lessons import LESSONS
from tests.support.page import Page
from tests.support.visitor import Visitor

DONE, MISSED = "You did it!", "Not this time."
TRIED = [name for name, example in EXAMPLES.items() if example.lesson]


def visit(name):
    return Visitor(Example(LESSONS[name].position).link)


def follow_hints(visitor):
    while DONE not in visitor.text and MISSED not in visitor.text:
        visitor.move(visitor.hint().state["hint"])
    return visitor.text


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_gives_its_task_and_a_way_back_and_hints_get_it_done(name):
    lesson, visitor = LESSONS[name], visit(name)
    assert str(lesson.task) in visitor.text
    assert lesson.address in Page(visitor.response).values("href")
    page, anchor = lesson.address.split("#")
    assert anchor in Page(visitor.client.get(page)).values("id")
    assert DONE in follow_hints(visitor)


@pytest.mark.parametrize("name", ["greed", "scattered"])
def test_hints_finish_a_long_lesson_that_was_begun_without_them(name):
    begun = [visit(name).move(first) for first in ("LDL", "DLRD", "ULDR", "URUL")]
    still_open = [visitor for visitor in begun if MISSED not in visitor.text]
    assert len(still_open) > 1
    assert all(DONE in follow_hints(visitor) for visitor in still_open)


def test_where_the_task_is_left_the_hint_is_left_and_calls_no_other_move_good():
    visitor = visit("once").hint()
    assert visitor.state["hint"] == "L"
    assert "Good too" not in visitor.text


def test_a_lesson_that_is_past_saving_still_gets_a_hint():
    visitor = visit("tidy").move("U")
    assert MISSED in follow_hints(visitor)


@pytest.mark.parametrize("name", [name for name in TRIED if name not in (*HABITS, "greed")])
def test_the_pictured_way_does_it_and_not_a_move_sooner(name):
    example = EXAMPLES[name]
    visitor = Visitor(example.link)
    *before, last = example.moves[0] if example.is_choice else "".join(example.moves)
    assert not before or DONE not in visitor.move("".join(before)).text
    assert DONE in visitor.move(last).text


@pytest.mark.parametrize("name", [name for name in TRIED if EXAMPLES[name].is_choice])
def test_the_pictured_mistake_misses_and_offers_try_again_with_no_question(name):
    example = EXAMPLES[name]
    visitor = Visitor(example.link)
    assert MISSED in visitor.move(example.moves[-1]).text
    assert "Try again" in visitor.text
    assert "data-asks" not in visitor.response.text
    assert str(example.lesson.task) in visitor.submit("new").text


def test_a_lesson_shows_values_and_leaves_the_numbers_choice_alone():
    visitor = visit("row").move("L")
    assert (visitor.shows_numbers, visitor.open("/").shows_numbers) == (True, False)


def test_a_habits_praise_goes_when_the_board_no_longer_shows_the_habit():
    visitor = visit("corner")
    assert DONE in follow_hints(visitor)
    while (board := parse_board(visitor.board)).cells[12] == board.top_tile:
        assert DONE in visitor.text
        visitor.move(next(way for way in "URDL" if way in legal_directions(board)))
    assert DONE not in visitor.text
    assert "Play with the coach" in visitor.text


@pytest.mark.parametrize("name", HABITS)
def test_a_miss_names_the_habit_that_the_move_broke(name):
    assert f"Remember: {HABITS[name].name}" in visit(name).move(EXAMPLES[name].moves[1]).text
    assert "Remember: Pick a corner" in visit(name).move("U").text


def test_room_is_not_to_be_had_by_pulling_the_biggest_out_of_its_corner():
    visitor = visit("room").move("U")
    assert len(parse_board(visitor.board).empty_squares) >= 3
    assert MISSED in visitor.text


def test_a_lesson_with_a_limit_counts_its_moves_and_undo_gives_one_back():
    visitor = visit("chain")
    assert "Moves left 3" in visitor.text
    assert "Moves left 1" in visitor.move("LL").text
    assert "Moves left 2" in visitor.act("undo").text
    assert "Moves left" not in visitor.move("LL").text


def test_the_praise_outlasts_the_board_that_earned_it_and_then_makes_way():
    visitor = visit("reserve").move("R")
    assert DONE in visitor.move("U").move().text
    for _ in range(LINGER):
        visitor.move()
    assert (DONE in visitor.text, MISSED in visitor.text) == (False, False)
