"""Why a move is good, in a player's words. Every claim is worked out with the rules themselves."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from game.coach.choice import held_corners, keeps_corner
from game.domain.board import Board, Direction, is_stuck, legal_directions, slide

NameOf = Callable[[int], str]

# Merging tiles of this value is news. Smaller ones merge all the time.
BIG_TILE = 32
# A board has at most eight pairs.
COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}
# Left for a move that keeps no corner, and such a move is only chosen for its top rating.
BEST_OUTLOOK = "looks best a few moves ahead"


def explain(board: Board, direction: Direction, name_of: NameOf) -> str:
    return next(_true_reasons(board, direction, name_of), BEST_OUTLOOK)


def _true_reasons(board: Board, direction: Direction, name_of: NameOf) -> Iterator[str]:
    """The most telling first."""
    slid = slide(board, direction)
    others = [other for other in legal_directions(board) if other != direction]
    merged = max([slid.board.cells[square] // 2 for square in slid.merges], default=0)
    lined_up = max(_pairs(slid.board) - _pairs(board), default=0)
    kept = keeps_corner(board, direction)
    if not others:
        yield "is the only possible move"
    if merged == board.top_tile:
        yield f"makes the {name_of(2 * merged)}"
    if not _is_risky(board, direction) and all(_is_risky(board, other) for other in others):
        yield "is the only move that can't end the game"
    if not held_corners(board) and held_corners(slid.board):
        yield f"moves the {name_of(board.top_tile)} into a corner"
    if merged >= BIG_TILE:
        yield f"merges the {name_of(merged)} pair"
    if len(slid.merges) in COUNTS:
        yield f"frees {COUNTS[len(slid.merges)]} squares"
    if lined_up >= BIG_TILE:
        yield f"lines up the {name_of(lined_up)} pair"
    if kept and not all(keeps_corner(board, other) for other in others):
        yield f"keeps the {name_of(board.top_tile)} in its corner"
    if merged:
        yield f"merges the {name_of(merged)} pair"
    if lined_up:
        yield f"lines up the {name_of(lined_up)} pair"
    if kept:
        yield f"keeps the {name_of(board.top_tile)} in its corner"


def _is_risky(board: Board, direction: Direction) -> bool:
    """Whether the new tile can leave the player without a move."""
    after = slide(board, direction).board
    square, *spare = after.empty_squares
    return not spare and any(is_stuck(after.with_tile(square, value)) for value in (2, 4))


def _pairs(board: Board) -> set[int]:
    """The values of which two tiles stand side by side, where no new tile can part them."""
    lines = [*board.rows, *zip(*board.rows, strict=True)]
    return {one for line in lines for one, other in pairwise(line) if one and one == other}
