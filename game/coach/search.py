"""Expectimax, a whole move at a time, for as many moves as a fixed amount of work allows.

Whole numbers and whole layers make the answer exact: it does not depend on the machine, on the
order of the search, or on which way up the board is.
"""

from collections.abc import Collection, Mapping

from game.coach.network import expected_score
from game.coach.packed import DIRECTIONS, Packed, mirrored_rows, row_points, row_tables, slides
from game.coach.weights import shipped_tables
from game.domain.board import Direction
from game.domain.chance import ODDS_OF_A_FOUR

# The most new tiles that one search may try. Each costs four slides and their look-ups.
WORK_LIMIT = 500
RANK_OF_TWO, RANK_OF_FOUR = 1, 2

Ratings = Mapping[Direction, int]
# For each empty square, the boards that the player can slide to after a 2 there, and after a 4.
Replies = list[tuple[list[Packed], list[Packed]]]


def rate_moves(board: Packed) -> Ratings:
    """The final score to expect from each direction that changes the board."""
    slid = zip(DIRECTIONS, slides(board, *row_tables()), strict=True)
    moves = {direction: after for direction, after in slid if after != board}
    values = _values(set(moves.values()))
    return {direction: values[after] for direction, after in moves.items()}


def _values(boards: set[Packed]) -> dict[Packed, int]:
    layers = []
    work_left = WORK_LIMIT
    while boards and (work_left := work_left - _work(boards)) >= 0:
        layers.append({board: _replies(board) for board in boards})
        boards = _reached(layers[-1].values())
    tables, mirrored, points = shipped_tables(), mirrored_rows(), row_points()
    values = {board: expected_score(board, tables, mirrored, points) for board in boards}
    for layer in reversed(layers):
        values = {board: _expectation(replies, values) for board, replies in layer.items()}
    return values


def _work(boards: set[Packed]) -> int:
    return 2 * sum([f"{board:016x}".count("0") for board in boards])


def _replies(board: Packed) -> Replies:
    return [
        (_moves(board | RANK_OF_TWO << shift), _moves(board | RANK_OF_FOUR << shift))
        for shift in range(0, 64, 4)
        if not board >> shift & 0xF
    ]


def _moves(board: Packed) -> list[Packed]:
    return [after for after in slides(board, *row_tables()) if after != board]


def _reached(layer: Collection[Replies]) -> set[Packed]:
    return {board for replies in layer for two, four in replies for board in two + four}


def _expectation(replies: Replies, values: Mapping[Packed, int]) -> int:
    """A lost game counts as no score at all, which makes the coach careful."""
    value_of = values.__getitem__
    total = 0
    for after_two, after_four in replies:
        total += max([0, *map(value_of, after_two)]) * (ODDS_OF_A_FOUR - 1)
        total += max([0, *map(value_of, after_four)])
    return total // (ODDS_OF_A_FOUR * len(replies))
