"""Each habit does what its sentence says."""

import pytest
from hypothesis import given, settings

from game.coach.habits.two_moves import TWO_MOVES
from game.coach.habits.way_out import WAY_OUT
from game.coach.home import BOTTOM_LEFT, HOMES, choices_on
from game.coach.plan import HABITS, PLAN, best_moves
from game.domain.board import Direction, legal_directions, slide
from game.domain.notation import parse_board
from tests.coach.boards import boards, careless_positions, images


@pytest.mark.parametrize(
    ("habit", "position", "moves"),
    [
        ("corner", "0,0,0,0/0,0,2,0/2,0,0,0/64,8,0,0", "DL"),
        ("corner", "0,0,0,0/0,0,0,0/0,2,0,0/0,64,8,0", "L"),
        ("row", "0,0,0,0/0,0,0,0/0,16,2,0/64,16,8,4", "D"),
        ("row", "0,0,0,0/0,0,0,0/0,0,8,0/2,32,8,4", "D"),
        # After Down, a tile above the 4 would leave only Up and Right, which both shift the 64.
        ("way-out", "0,0,0,0/0,0,0,0/8,16,0,0/64,32,4,0", "RU"),
        ("two-moves", "0,0,0,0/0,0,0,0/8,4,32,0/16,2,2,0", "L"),
        ("alike", "0,0,0,0/0,0,0,0/0,0,0,8/64,32,16,0", "DRU"),
    ],
)
def test_a_habit_alone_keeps_these_moves(habit, position, moves):
    assert "".join(best_moves(parse_board(position), [HABITS[habit]])) == moves


def test_a_way_out_is_a_move_that_spares_the_corner_after_any_new_tile():
    def spares(board, corner):
        moves = legal_directions(board)
        return any(slide(board, move).targets[corner] == corner for move in moves)

    answers = set()
    for board in careless_positions()[::4]:
        for after in choices_on(board).values():
            dealt = [after.with_tile(at, new) for at in after.empty_squares for new in (2, 4)]
            for home in HOMES[::2]:
                answers.add(truth := all(spares(each, home.corner) for each in dealt))
                assert WAY_OUT.measure(after, home) is truth, (str(after), home)
    assert answers == {True, False}


@settings(deadline=None, derandomize=True)
@given(boards(top_rank=4))
def test_two_moves_counts_the_squares_that_the_best_next_move_leaves_free(board):
    free = max(len(slide(board, move).board.empty_squares) for move in Direction)
    assert TWO_MOVES.measure(board, BOTTOM_LEFT) == free


def test_the_plan_is_the_same_in_every_home():
    for board in careless_positions()[::25]:
        for image, mapped in images(board):
            ways = tuple(mapped[move] for move in BOTTOM_LEFT.directions)
            (home,) = [home for home in HOMES if home.directions == ways]
            assert best_moves(image, PLAN, home) == [mapped[move] for move in best_moves(board)]
