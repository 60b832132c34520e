"""Each Try it sets a task that can be done, and says when it has been."""

import pytest

from game.guides.examples import EXAMPLES
from game.guides.lesson import LINGER
from tests.support.page import Page
from tests.support.visitor import Visitor

LESSONS = {name: example for name, example in EXAMPLES.items() if example.lesson}
# Where the picture shows no way to do it.
SOLUTIONS = {
    "greed": "LRLDLLLDRD",
    "scattered": "ULDRRULUURL",
    "gold": "LLL",
    "rescue": "UL",
}
DONE, MISSED = "You did it!", "Not this time."


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_says_what_to_try_and_when_it_is_done(name):
    example = LESSONS[name]
    visitor = Visitor(example.link)
    assert f"{example.title} {example.lesson.task}" in visitor.text
    assert example.lesson.address in Page(visitor.response).values("href")
    *before, last = SOLUTIONS.get(name) or example.legs[0]
    assert not before or DONE not in visitor.move("".join(before)).text
    assert DONE in visitor.move(last).text


@pytest.mark.parametrize("name", ["reserve", "room", "slip", "greed"])
def test_the_pictured_mistake_misses_and_new_game_tries_again(name):
    example = LESSONS[name]
    visitor = Visitor(example.link)
    assert MISSED in visitor.move(example.legs[-1]).text
    assert example.lesson.task in visitor.act("new").text


def test_the_praise_outlasts_the_board_that_earned_it_and_then_makes_way():
    visitor = Visitor(LESSONS["reserve"].link).move("R")
    assert DONE in visitor.move("U").move().text
    for _ in range(LINGER):
        visitor.move()
    assert (DONE in visitor.text, MISSED in visitor.text) == (False, False)
