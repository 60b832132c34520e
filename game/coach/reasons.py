"""Why a move is good, in a player's words. Every claim is worked out with the rules themselves."""

from collections.abc import Callable
from itertools import pairwise

from game.coach.choice import held_corners, keeps_corner, steps_into_corners
from game.domain.board import Board, Direction, is_stuck, legal_directions, slide

NameOf = Callable[[int], str]

# A pair of this value or more is news. Smaller ones come and go all the time.
BIG_TILE = 32
# A board has at most eight pairs.
COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
# Each of these is said in two cases, a striking one and an everyday one.
KEEPS, MERGES, LINES_UP = "keeps the {} in its corner", "merges the {} pair", "lines up the {} pair"
# Left for a move that does nothing for the corner, and such a move is chosen by rating alone.
BEST_OUTLOOK = "looks best a few moves ahead"


def explain(board: Board, direction: Direction, name_of: NameOf) -> str:
    slid = slide(board, direction)
    others = [other for other in legal_directions(board) if other != direction]
    merged = max([slid.board.cells[square] // 2 for square in slid.merges], default=0)
    lined_up = max(_pairs(slid.board) - _pairs(board), default=0)
    kept = keeps_corner(board, direction)
    cornered = not held_corners(board) and steps_into_corners(board, direction)
    top = board.top_tile
    # Whether it is true, what to say, and of which tile. The most telling comes first.
    claims = (
        (not others, "is the only possible move", top),
        (merged == top, "makes the {}", 2 * top),
        (_is_only_safe(board, direction, others), "is the only move that can't end the game", top),
        (cornered, "moves the {} into a corner", top),
        (merged >= BIG_TILE, MERGES, merged),
        (len(slid.merges) > 1, f"frees {COUNTS[len(slid.merges)]} squares", top),
        (lined_up >= BIG_TILE, LINES_UP, lined_up),
        (kept and not any(keeps_corner(board, other) for other in others), KEEPS, top),
        (merged, MERGES, merged),
        (lined_up, LINES_UP, lined_up),
        (kept, KEEPS, top),
    )
    reasons = (words.format(name_of(tile)) for is_true, words, tile in claims if is_true)
    return next(reasons, BEST_OUTLOOK)


def _is_only_safe(board: Board, direction: Direction, others: list[Direction]) -> bool:
    return not _is_risky(board, direction) and all(_is_risky(board, other) for other in others)


def _is_risky(board: Board, direction: Direction) -> bool:
    """Whether the new tile can leave the player without a move."""
    after = slide(board, direction).board
    square, *spare = after.empty_squares
    return not spare and any(is_stuck(after.with_tile(square, value)) for value in (2, 4))


def _pairs(board: Board) -> set[int]:
    """The values of which two tiles stand side by side, where no new tile can part them."""
    lines = [*board.rows, *zip(*board.rows, strict=True)]
    return {one for line in lines for one, other in pairwise(line) if one and one == other}
