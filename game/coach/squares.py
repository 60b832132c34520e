"""The squares of a 4 by 4 board, which are numbered in reading order from 0."""

from collections.abc import Collection

from game.coach.packed import SIZE
from game.domain.board import Board, Direction, Square, slide

Squares = frozenset[Square]

CORNERS = (0, 3, 12, 15)
SIDE_BY_SIDE = (
    *[(square, square + 1) for square in range(SIZE * SIZE) if (square + 1) % SIZE],
    *[(square, square + SIZE) for square in range(SIZE * SIZE - SIZE)],
)


def distance(one: Square, other: Square) -> int:
    return abs(one // SIZE - other // SIZE) + abs(one % SIZE - other % SIZE)


def origins(board: Board, direction: Direction, ends: Collection[Square]) -> Squares:
    """Where the tiles stand that this move takes to the squares `ends`."""
    targets = slide(board, direction).targets
    return frozenset(square for square in board.filled_squares if targets[square] in ends)
