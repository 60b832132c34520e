import pytest

from game.coach.home import BOTTOM_LEFT
from game.coach.marks import named_squares
from game.coach.plan import HABITS
from game.coach.reasons import best_claim, claims
from game.domain.board import Direction, legal_directions
from game.domain.notation import parse_board
from tests.coach.boards import careless_positions


@pytest.mark.parametrize(
    ("habit", "position", "moves", "squares"),
    [
        ("corner", "0,0,0,0/0,0,2,0/2,0,0,0/64,8,0,0", "RL", {12}),
        ("corner", "0,0,0,0/0,0,0,0/0,2,0,0/0,64,8,0", "DL", {12, 13}),
        ("row", "0,0,0,0/0,0,0,0/0,16,2,0/64,16,8,4", "LD", {9, 13, 14}),
        ("two-moves", "0,0,0,0/0,0,0,0/8,4,32,0/16,2,2,0", "RL", {9, 13, 14}),
        ("alike", "0,0,0,0/0,0,0,0/0,0,0,2/64,32,16,8", "LD", {11, 12}),
    ],
)
def test_a_habit_marks_the_tiles_in_question(habit, position, moves, squares):
    board, (played, better) = parse_board(position), map(Direction, moves)
    assert HABITS[habit].marks(board, played, better, BOTTOM_LEFT) == squares


@pytest.mark.parametrize(
    ("position", "squares"),
    [
        ("64,32,32,0/4,4,0,0/32,0,0,0/0,0,0,0", {1, 2}),
        ("64,2,2,0/4,4,8,8/0,0,0,0/0,0,0,0", {1, 2, 4, 5, 6, 7}),
        ("64,32,0,0/0,4,0,32/2,2,0,0/0,0,0,0", {1, 7}),
        ("64,2,0,0/0,0,4,8/0,0,0,0/0,0,0,0", {0}),
    ],
)
def test_a_reason_marks_the_very_tiles_that_it_names(position, squares):
    board = parse_board(position)
    assert named_squares(best_claim(board, Direction.LEFT), board, Direction.LEFT) == squares


def test_every_claim_that_names_a_tile_marks_one():
    for board in careless_positions()[::10]:
        for move in legal_directions(board):
            for claim in filter(lambda claim: claim.tiles, claims(board, move)):
                assert named_squares(claim, board, move), (str(board), move, claim)
