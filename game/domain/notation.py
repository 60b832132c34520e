"""Reads the text form of a position, which `str(board)` writes: `2,2,0/0,0,0/0,0,8`."""

import re

from game.domain.board import Board
from game.domain.rules import SIZES

# The biggest tile that play can make on sixteen squares.
LARGEST_TILE = 131072
LONGEST_TEXT = 1000


class PositionError(ValueError):
    """The text is no position. The message says why, in a player's words."""


def parse_board(text: str, largest: int = LARGEST_TILE) -> Board:
    """Spaces and a trailing separator are forgiven, since people type these."""
    if len(text) > LONGEST_TEXT:
        raise PositionError(f"A position is at most {LONGEST_TEXT} characters long.")
    rows = [_split(row, r"\s*,\s*|\s+") for row in _split(text, "/")]
    if len(rows) not in SIZES:
        raise PositionError(
            f"A board is a square of {SIZES[0]} to {SIZES[-1]} rows, and this has {len(rows)}."
        )
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows):
            raise PositionError(
                f"The board is not square: it has {len(rows)} rows, "
                f"so row {number} needs {len(rows)} values and has {len(row)}."
            )
    board = Board(tuple(_tile(word, largest) for row in rows for word in row))
    if not board.top_tile:
        raise PositionError("The board has no tiles on it.")
    return board


def is_tile(value: int) -> bool:
    return value >= 2 and value.bit_count() == 1


def _split(text: str, separator: str) -> list[str]:
    text = text.strip().rstrip(",/ ")
    return re.split(separator, text) if text else []


def _tile(word: str, largest: int) -> int:
    value = int(word) if word.isascii() and word.isdigit() else -1
    if value == 0 or (is_tile(value) and value <= largest):
        return value
    raise PositionError(
        f"“{word[:20]}” is no tile: a value is a power of two from 2 to {largest}, "
        "or 0 for an empty square."
    )
