"""Reads the text form of a position, which `str(board)` writes: `2,2,0/0,0,0/0,0,8`."""

import re

from game.domain.board import Board
from game.domain.rules import SIZES
from game.domain.words import gettext_noop

# The biggest tile that a game dealt on sixteen squares can make.
# Play from a smaller sum never gets here: the sum 4 below needs 38 tiles, and 36 is the most.
# A limit on each tile would not do, since two at that limit merge into one beyond it.
LARGEST_SUM = 2**40
LONGEST_TEXT = 1000

TOO_LONG = gettext_noop("A position is at most %(most)s characters long.")
WRONG_HEIGHT = gettext_noop(
    "A board is a square of %(least)s to %(most)s rows, and this has %(count)s."
)
# Translators: size is 3, 4, 5 or 6. A value is a tile's number, or an empty square.
WRONG_WIDTH = gettext_noop(
    "The board is not square: it has %(size)s rows, "
    "so row %(row)s needs %(size)s values and has %(count)s."
)
NO_TILES = gettext_noop("The board has no tiles on it.")
# Translators: word is what somebody typed for one square of a board.
NOT_A_TILE = gettext_noop(
    "“%(word)s” is no tile. Tiles are 2, 4, 8, 16 and so on, and 0 is an empty square."
)
TOO_BIG = gettext_noop("These tiles are bigger than any game can make.")


class PositionError(ValueError):
    """The text is no position. It says why in English; a view translates `template`."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template % values if values else template)
        self.template, self.values = template, values


def parse_board(text: str, largest: int = LARGEST_SUM) -> Board:
    """Spaces and a trailing separator are forgiven, since people type these."""
    if len(text) > LONGEST_TEXT:
        raise PositionError(TOO_LONG, most=LONGEST_TEXT)
    board = board_of([_split(row, r"\s*,\s*|\s+") for row in _split(text, "/")], largest)
    if not board.top_tile:
        raise PositionError(NO_TILES)
    return board


def board_of(rows: list[list[str]], largest: int = LARGEST_SUM) -> Board:
    """It may be empty, as one is that somebody has only begun to set up."""
    if len(rows) not in SIZES:
        raise PositionError(WRONG_HEIGHT, least=SIZES[0], most=SIZES[-1], count=len(rows))
    # Before the widths, since a misspelt Red Velvet makes its row too long as well.
    cells = tuple(_tile(word) for row in rows for word in row)
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows):
            raise PositionError(WRONG_WIDTH, size=len(rows), row=number, count=len(row))
    board = Board(cells)
    if board.top_tile > largest or sum(board.cells) >= LARGEST_SUM:
        raise PositionError(TOO_BIG)
    return board


def is_tile(value: int) -> bool:
    return value >= 2 and value.bit_count() == 1


def _split(text: str, separator: str) -> list[str]:
    text = text.strip().rstrip(",/ ")
    return re.split(separator, text) if text else []


def _tile(word: str) -> int:
    value = int(word) if word.isascii() and word.isdigit() else -1
    if value == 0 or is_tile(value):
        return value
    raise PositionError(NOT_A_TILE, word=word[:20])
