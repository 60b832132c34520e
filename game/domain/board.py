"""The board, and what a slide does to it."""

from enum import StrEnum
from functools import cache
from math import isqrt
from typing import NamedTuple

# A place on the board, counted along the rows from the top left.
Square = int
Line = tuple[int, ...]


class Direction(StrEnum):
    UP = "U"
    DOWN = "D"
    LEFT = "L"
    RIGHT = "R"


class Board(NamedTuple):
    """The value on every square, row by row, with 0 for an empty one."""

    cells: tuple[int, ...]

    @classmethod
    def empty(cls, size: int) -> "Board":
        return cls((0,) * size * size)

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))

    @property
    def rows(self) -> list[Line]:
        size = self.size
        return [self.cells[start : start + size] for start in range(0, size * size, size)]

    @property
    def top_tile(self) -> int:
        return max(self.cells)

    @property
    def empty_squares(self) -> list[Square]:
        return [square for square, value in enumerate(self.cells) if not value]

    @property
    def filled_squares(self) -> list[Square]:
        return [square for square, value in enumerate(self.cells) if value]

    def with_tile(self, square: Square, value: int) -> "Board":
        return Board((*self.cells[:square], value, *self.cells[square + 1 :]))

    def __str__(self) -> str:
        return "/".join([",".join(map(str, row)) for row in self.rows])


class Slide(NamedTuple):
    """A board packed against one side, before any new tile appears."""

    board: Board
    # For every square, where its tile went. An empty square points at itself.
    targets: tuple[Square, ...]
    # The squares on which two tiles became one.
    merges: tuple[Square, ...]
    points: int


def slide(board: Board, direction: Direction) -> Slide:
    before = board.cells
    cells = [0] * len(before)
    targets = list(range(len(before)))
    merges = []
    points = 0
    for line in _lines(len(before), direction):
        free = iter(line)
        # The last tile set down, for as long as it may still merge.
        place = waiting = 0
        for square in line:
            value = before[square]
            if not value:
                continue
            if value == waiting:
                cells[place] = 2 * value
                points += 2 * value
                merges.append(place)
                waiting = 0
            else:
                place = next(free)
                cells[place] = waiting = value
            targets[square] = place
    return Slide(Board(tuple(cells)), tuple(targets), tuple(merges), points)


def legal_directions(board: Board) -> list[Direction]:
    return [direction for direction in Direction if slide(board, direction).board != board]


def is_stuck(board: Board) -> bool:
    """Whether the board is full and no direction changes it."""
    return 0 not in board.cells and not legal_directions(board)


@cache
def _lines(squares: int, direction: Direction) -> list[Line]:
    """The rows or columns as squares, each starting at the side moved toward."""
    lines = Board(tuple(range(squares))).rows
    if direction in (Direction.UP, Direction.DOWN):
        lines = list(zip(*lines, strict=True))
    if direction in (Direction.DOWN, Direction.RIGHT):
        lines = [line[::-1] for line in lines]
    return lines
