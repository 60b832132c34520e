import pytest

from game.coach.choice import MARGIN_STEP, choose
from game.domain.board import Direction
from game.domain.notation import parse_board
from tests.coach.boards import images

CORNERED = "64,8,4,0/4,2,0,0/0,0,2,0/0,0,0,0"
ONE_SQUARE_OUT = "0,64,8,0/4,2,0,0/0,0,2,0/0,4,0,0"
ALONE_ON_ITS_ROW = "0,64,0,0/4,2,0,0/0,0,2,0/0,0,0,0"
CROWDED = "64,8,4,0/4,2,8,2/2,4,2,4/4,2,4,2"
# For ten empty squares.
MARGIN = 11 * MARGIN_STEP


@pytest.mark.parametrize(
    ("position", "shortfalls", "expected"),
    [
        (CORNERED, {"R": 0, "D": 1, "L": MARGIN}, "L"),
        (CORNERED, {"R": 0, "D": 1, "L": MARGIN + 1}, "R"),
        (CORNERED, {"R": 0, "U": 1, "L": 2}, "U"),
        (CROWDED, {"R": 0, "U": 2 * MARGIN_STEP}, "U"),
        (CROWDED, {"R": 0, "U": 2 * MARGIN_STEP + 1}, "R"),
        (ONE_SQUARE_OUT, {"R": 0, "D": 1, "L": MARGIN}, "L"),
        (ONE_SQUARE_OUT, {"D": 0, "L": MARGIN + 1}, "D"),
        (ALONE_ON_ITS_ROW, {"R": 0, "L": 1}, "L"),
        (ALONE_ON_ITS_ROW, {"D": 0, "R": 1}, "D"),
    ],
)
def test_the_players_corner_wins_among_equally_good_moves(position, shortfalls, expected):
    for image, mapped in images(parse_board(position)):
        ratings = {mapped[Direction(move)]: 90_000 - less for move, less in shortfalls.items()}
        assert choose(image, ratings) == mapped[Direction(expected)]
