"""Why a move is good, in a player's words. Every claim is worked out with the rules themselves.

A name always follows "the" and is never made plural, so that any name reads well.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.coach.choice import held_corners, keeps_corner, steps_into_corners
from game.coach.packed import SIZE
from game.domain.board import (
    Board,
    Direction,
    Line,
    Slide,
    Square,
    is_stuck,
    legal_directions,
    slide,
)
from game.domain.chance import ODDS_OF_A_FOUR

NameOf = Callable[[int], str]

# A pair of this value or more is news. Smaller ones come and go all the time.
BIG_TILE = 32
# A board has at most eight pairs.
COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
CHANCES_IN_100 = {2: 100 - 100 // ODDS_OF_A_FOUR, 4: 100 // ODDS_OF_A_FOUR}
# Each of these is said in two cases, a striking one and an everyday one.
KEEPS, MERGES, LINES_UP = "keeps the {} in its corner", "merges the {} pair", "lines up the {} pair"
SAFE = "can't end the game, whichever tile comes next"
NEXT_TO = "puts the {} next to the {}"
SIDE_BY_SIDE = {
    *[(square, square + 1) for square in range(SIZE * SIZE) if (square + 1) % SIZE],
    *[(square, square + SIZE) for square in range(SIZE * SIZE - SIZE)],
}


class Claim(NamedTuple):
    words: str
    tiles: tuple[int, ...]

    def said(self, name_of: NameOf) -> str:
        return self.words.format(*map(name_of, self.tiles))


def explain(
    board: Board, direction: Direction, name_of: NameOf, instead_of: Direction | None = None
) -> str | None:
    """The most telling thing that the move does, and that the move `instead_of` doesn't."""
    if instead_of and risk(board, instead_of) and not risk(board, direction):
        return SAFE
    shared = claims(board, instead_of) if instead_of else []
    for claim in claims(board, direction):
        if claim not in shared:
            return claim.said(name_of)
    return None


def claims(board: Board, direction: Direction) -> list[Claim]:
    """All that is true of the move, the most telling first."""
    slid = slide(board, direction)
    after, top = slid.board, board.top_tile
    others = [other for other in legal_directions(board) if other != direction]
    dangers = [risk(board, other) > 0 for other in others]
    is_safe = not risk(board, direction)
    merges = sorted({after.cells[square] // 2 for square in slid.merges}, reverse=True)
    merged = max(merges, default=0)
    lined_up = max(_pairs(_neighbours(after)) - _pairs(_neighbours(board)), default=0)
    stepped = max(_stairs(_neighbours(after)) - _stairs(_neighbours(board)), default=0)
    together = _still_neighbours(board, slid)
    still_paired = max(_pairs(together), default=0)
    still_stepped = max(_stairs(together), default=0)
    facing = max(_facing(after) - _facing(board), default=0)
    kept = merged < top and keeps_corner(board, direction)
    cornered = merged < top and not held_corners(board) and steps_into_corners(board, direction)
    start, end = _top_tile_path(board, direction)
    # Whether it is true, what to say, and of which tiles.
    table: list[tuple[object, str, tuple[int, ...]]] = [
        (not others, "is the only possible move", ()),
        (merged == top, "makes the {}", (2 * top,)),
        (is_safe and all(dangers), "is the only move that can't end the game", ()),
        (cornered, "moves the {} into a corner", (top,)),
        (merged >= BIG_TILE, MERGES, (merged,)),
        (len(slid.merges) > 1, f"frees {COUNTS[len(slid.merges)]} squares", ()),
        (lined_up >= BIG_TILE, LINES_UP, (lined_up,)),
        (kept and not any(keeps_corner(board, other) for other in others), KEEPS, (top,)),
        *[(True, MERGES, (value,)) for value in merges],
        (lined_up, LINES_UP, (lined_up,)),
        (kept, KEEPS, (top,)),
        (is_safe and any(dangers), SAFE, ()),
        (stepped >= BIG_TILE, NEXT_TO, (stepped // 2, stepped)),
        (_walls(end) > _walls(start) == 0, "moves the {} to the edge", (top,)),
        (still_paired, "keeps the {} pair together", (still_paired,)),
        (stepped, NEXT_TO, (stepped // 2, stepped)),
        (_walls(start) and _walls(end), "keeps the {} on the edge", (top,)),
        (facing, "gets the {} pair into one line", (facing,)),
        (still_stepped, "keeps the {} next to the {}", (still_stepped // 2, still_stepped)),
        (_empty_lines(after) > _empty_lines(board), "clears a whole line for new tiles", ()),
    ]
    return [Claim(words, tiles) for is_true, words, tiles in table if is_true]


def risk(board: Board, direction: Direction) -> int:
    """The chances in 100 that the new tile leaves the player without a move."""
    after = slide(board, direction).board
    square, *spare = after.empty_squares
    fatal = [] if spare else [new for new in (2, 4) if is_stuck(after.with_tile(square, new))]
    return sum([CHANCES_IN_100[new] for new in fatal])


def _top_tile_path(board: Board, direction: Direction) -> tuple[Square | None, Square | None]:
    """From where to where the top tile goes, if there is only one that could be meant."""
    if board.cells.count(board.top_tile) > 1:
        return None, None
    start = board.cells.index(board.top_tile)
    return start, slide(board, direction).targets[start]


def _walls(square: Square | None) -> int:
    return 0 if square is None else sum([at in (0, SIZE - 1) for at in divmod(square, SIZE)])


def _lines(board: Board) -> list[Line]:
    return [*board.rows, *zip(*board.rows, strict=True)]


def _empty_lines(board: Board) -> int:
    return sum([not any(line) for line in _lines(board)])


def _neighbours(board: Board) -> list[Line]:
    """Tiles that stand side by side, where no new tile can part them."""
    return [pair for line in _lines(board) for pair in pairwise(line) if all(pair)]


def _still_neighbours(board: Board, slid: Slide) -> list[Line]:
    """The very same two tiles, side by side before and after, and neither of them merged."""
    return [
        (board.cells[one], board.cells[other])
        for one, other in SIDE_BY_SIDE
        if board.cells[one] and board.cells[other]
        if (ends := (slid.targets[one], slid.targets[other])) in SIDE_BY_SIDE
        if not set(ends) & set(slid.merges)
    ]


def _facing(board: Board) -> set[int]:
    """The values of which two tiles share a line with no tile between them."""
    return _pairs([pair for line in _lines(board) for pair in pairwise(filter(None, line))])


def _pairs(neighbours: list[Line]) -> set[int]:
    return {one for one, other in neighbours if one == other}


def _stairs(neighbours: list[Line]) -> set[int]:
    """The values that have their half for a neighbour, and so are one merge from being a pair."""
    return {max(pair) for pair in neighbours if max(pair) == 2 * min(pair)}
