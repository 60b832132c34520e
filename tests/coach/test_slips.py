"""Which moves become turning points. The steps need not follow one another, so each is set up."""

import pytest

from game.coach import slips, suggest
from game.coach.packed import pack
from game.coach.playouts import CarefulPlayer
from game.coach.search import rate_moves
from game.coach.slips import Step, suspects
from game.domain.board import Direction, slide
from game.domain.notation import parse_board
from tests.coach.boards import careless_positions


def step(board, move):
    after = slide(board, Direction(move)).board
    return Step(board, Direction(move), after.with_tile(after.empty_squares[0], 2))


FATAL = step(parse_board("4,2,0,4/8,16,8,2/128,2,16,8/4,128,32,16"), "R")
# One new tile in ten ends the game after it.
SLIGHT = step(parse_board("4,32,8,2/2,8,16,4/32,128,8,8/2,8,4,2"), "R")
FORCED = step(parse_board("2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0"), "D")


def test_a_slip_early_in_a_very_long_game_is_found():
    steps = [FORCED] * 50 + [FATAL] + [FORCED] * 10_000
    assert [slip.step for slip in slips.find_slips(steps)] == [50]


def test_three_at_most_in_order_and_first_those_that_the_game_did_not_survive():
    steps = [FATAL] * 2 + [FORCED] * 50 + [FATAL] * 2
    assert [slip.step for slip in slips.find_slips(steps)] == [0, 52, 53]


def test_a_small_gap_that_was_lucky_in_the_heats_is_not_named(monkeypatch):
    monkeypatch.setattr(slips, "_gap", lambda *_: 1)
    assert [slip.step for slip in slips.find_slips([SLIGHT, FATAL])] == [1]


def test_the_hints_move_is_no_suspect_even_when_another_is_rated_higher():
    for board in careless_positions():
        ratings, hinted = rate_moves(pack(board)), suggest(board).direction
        if ratings[hinted] < max(ratings.values()):
            assert suspects([step(board, hinted)], CarefulPlayer()) == []
            return
    pytest.fail("No hint gave up points for the corner.")
