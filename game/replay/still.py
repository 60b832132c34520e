"""A board that stands still in a review, with some of its tiles marked."""

from collections.abc import Collection

from game.domain.board import Board, Square
from game.editions import Edition


def still(board: Board, marked: Collection[Square], edition: Edition) -> dict[str, object]:
    cells = [
        {"tile": value and edition.tile(value), "is_marked": square in marked}
        for square, value in enumerate(board.cells)
    ]
    rows = [cells[start : start + board.size] for start in range(0, len(cells), board.size)]
    return {"rows": rows, "has_marks": bool(marked)}
