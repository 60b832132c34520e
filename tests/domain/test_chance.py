from collections import Counter

import pytest

from game.domain.chance import new_tile, seed_from
from game.domain.game import deal
from game.domain.notation import parse_board
from game.domain.rules import Rules

BOARD = parse_board("2,0,0,4/0,8,0,0/0,0,2,0/4,0,0,2")
DRAWS = 20_000


@pytest.fixture(scope="module", params=["many seeds", "one long game"])
def tiles(request):
    if request.param == "many seeds":
        return [new_tile(BOARD, seed, 5) for seed in range(DRAWS)]
    return [new_tile(BOARD, 5, draw) for draw in range(DRAWS)]


def test_one_new_tile_in_ten_is_a_four(tiles):
    values = Counter(tile.value for tile in tiles)
    assert values.keys() == {2, 4}
    assert values[4] / DRAWS == pytest.approx(0.1, abs=0.007)


@pytest.mark.parametrize("value", [2, 4])
def test_every_empty_square_is_as_likely(tiles, value):
    squares = Counter(tile.square for tile in tiles if tile.value == value)
    assert sorted(squares) == BOARD.empty_squares
    expected = squares.total() / len(squares)
    chi_squared = sum((seen - expected) ** 2 / expected for seen in squares.values())
    assert chi_squared < 27.9  # passed once in a thousand, with nine degrees of freedom


def test_the_opening_tiles_follow_the_same_odds():
    openings = [deal(Rules(), seed).board for seed in range(5000)]
    assert {len(board.filled_squares) for board in openings} == {2}
    assert {square for board in openings for square in board.filled_squares} == set(range(16))
    fours = sum(board.cells.count(4) for board in openings)
    assert fours / 10_000 == pytest.approx(0.1, abs=0.01)


def test_chance_never_changes_since_saves_and_daily_bakes_rest_on_it():
    assert seed_from("daily:2027-01-01") == 3027041246824
    assert str(deal(Rules(), 3027041246824).board) == "2,0,2,0/0,0,0,0/0,0,0,0/0,0,0,0"
