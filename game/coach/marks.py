"""Which squares to point at, on the board before a move, to show a habit or a reason."""

from collections.abc import Collection
from itertools import chain

from game.coach import reasons
from game.coach.plan import (
    ALIKE,
    ROW,
    SIDE_BY_SIDE,
    TWO_MOVES,
    WAY_OUT,
    Habit,
    Home,
    unlike_neighbours,
)
from game.coach.reasons import Claim
from game.domain.board import Board, Direction, Square, slide

Squares = frozenset[Square]


def marked_squares(
    habit: Habit, board: Board, played: Direction, better: Direction, home: Home
) -> Squares:
    """The tiles that `better` treats as the habit asks, and `played` doesn't."""
    if habit is ROW:
        return _row_tiles(board, played, better, home)
    if habit is TWO_MOVES:
        return _merging_in_two_moves(board, better)
    if habit is ALIKE:
        return frozenset(chain(*_clashes(board, played) - _clashes(board, better)))
    if habit is WAY_OUT:
        return frozenset([home.corner])
    return _origins(board, better, [home.corner]) | {home.corner}


def named_squares(claim: Claim, board: Board, direction: Direction) -> Squares:
    """The tiles that a claim about this move speaks of."""
    slid = slide(board, direction)
    after = slid.board.cells
    if claim.words in reasons.FREES.values():
        ends = list(slid.merges)
    elif claim.words in (reasons.MERGES, reasons.MAKES):
        made = claim.tiles[0] * (2 if claim.words == reasons.MERGES else 1)
        ends = [square for square in slid.merges if after[square] == made]
    elif claim.words in reasons.OF_NEIGHBOURS:
        pairs = [pair for pair in SIDE_BY_SIDE if {after[at] for at in pair} == set(claim.tiles)]
        ends = list(chain(*pairs))
    else:
        ends = [square for square, value in enumerate(after) if value in claim.tiles]
    return _origins(board, direction, ends)


def _origins(board: Board, direction: Direction, ends: Collection[Square]) -> Squares:
    targets = slide(board, direction).targets
    return frozenset(square for square in board.filled_squares if targets[square] in ends)


def _row_tiles(board: Board, played: Direction, better: Direction, home: Home) -> Squares:
    """The row, and what `better` brings to the first square on which the moves differ."""
    poor, good = slide(board, played).board.cells, slide(board, better).board.cells
    square = next((square for square in home.row[1:] if poor[square] != good[square]), home.row[1])
    return _origins(board, better, [square]) | {*home.row[1:]}


def _merging_in_two_moves(board: Board, direction: Direction) -> Squares:
    first = slide(board, direction)
    following = max(Direction, key=lambda move: len(slide(first.board, move).merges))
    later = _origins(first.board, following, slide(first.board, following).merges)
    return _origins(board, direction, {*first.merges, *later})


def _clashes(board: Board, direction: Direction) -> set[Squares]:
    pairs = unlike_neighbours(slide(board, direction).board)
    return {_origins(board, direction, pair) for pair in pairs}
