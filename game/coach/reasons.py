"""Why a move is good. Every claim is worked out with the rules themselves.

A claim is a message and its values. A tile's name stands in brackets as a label, so that any name
reads well in any language.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.coach.choice import held_corners, keeps_corner, steps_into_corners
from game.coach.packed import SIZE
from game.coach.squares import SIDE_BY_SIDE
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
from game.domain.words import gettext_noop

NameOf = Callable[[int], str]

# A pair of this value or more is worth naming first. Smaller pairs are on most boards.
BIG_TILE = 32
CHANCES_IN_100 = {2: 100 - 100 // ODDS_OF_A_FOUR, 4: 100 // ODDS_OF_A_FOUR}

# Translators: this and the reasons after it follow a direction and say what that move does:
# "Left: merges a pair (Lemon)." What stands in brackets is a tile's name or number.
MERGES = gettext_noop("merges a pair (%(tile)s)")
MAKES = gettext_noop("makes a new biggest tile (%(tile)s)")
FREES = {
    2: gettext_noop("frees two squares"),
    3: gettext_noop("frees three squares"),
    4: gettext_noop("frees at least four squares"),
}
LINES_UP = gettext_noop("lines up a pair (%(tile)s)")
KEEPS_PAIR = gettext_noop("keeps a pair together (%(tile)s)")
FACES = gettext_noop("gets a pair into one line (%(tile)s)")
NEXT_TO = gettext_noop("brings two tiles together (%(tile)s, %(other)s)")
KEEPS_NEXT_TO = gettext_noop("keeps two tiles together (%(tile)s, %(other)s)")
TO_CORNER = gettext_noop("moves the biggest tile (%(tile)s) into a corner")
KEEPS_CORNER = gettext_noop("keeps the biggest tile (%(tile)s) in its corner")
TO_EDGE = gettext_noop("moves the biggest tile (%(tile)s) to the edge")
KEEPS_EDGE = gettext_noop("keeps the biggest tile (%(tile)s) on the edge")
CLEARS = gettext_noop("clears a whole line for new tiles")
ONLY_MOVE = gettext_noop("is the only possible move")
ONLY_SAFE = gettext_noop("is the only move that can't end the game")
SAFE = gettext_noop("can't end the game, whichever tile comes next")
OF_NEIGHBOURS = (LINES_UP, KEEPS_PAIR, NEXT_TO, KEEPS_NEXT_TO)


class Claim(NamedTuple):
    # The English message, which is also the key to its translations.
    words: str
    tiles: tuple[int, ...] = ()
    number: int = 0

    def values(self, name_of: NameOf) -> dict[str, object]:
        names = zip(("tile", "other"), map(name_of, self.tiles), strict=False)
        return {"number": self.number, **dict(names)}

    def in_english(self, name_of: NameOf) -> str:
        return self.words % self.values(name_of)


def best_claim(
    board: Board, direction: Direction, instead_of: Direction | None = None
) -> Claim | None:
    """The most telling thing that the move does, and that the move `instead_of` doesn't."""
    if instead_of and risk(board, instead_of) and not risk(board, direction):
        return Claim(SAFE)
    shared = claims(board, instead_of) if instead_of else []
    return next((claim for claim in claims(board, direction) if claim not in shared), None)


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
    stepped = max(_next_to_half(_neighbours(after)) - _next_to_half(_neighbours(board)), default=0)
    together = _still_neighbours(board, slid)
    still_paired = max(_pairs(together), default=0)
    still_stepped = max(_next_to_half(together), default=0)
    facing = max(_facing(after) - _facing(board), default=0)
    kept = merged < top and keeps_corner(board, direction)
    cornered = merged < top and not held_corners(board) and steps_into_corners(board, direction)
    start, end = _top_tile_path(board, direction)
    # Whether it is true, what to say, and of which tiles.
    table: list[tuple[object, str, tuple[int, ...]]] = [
        (not others, ONLY_MOVE, ()),
        (merged == top, MAKES, (2 * top,)),
        (is_safe and all(dangers), ONLY_SAFE, ()),
        (cornered, TO_CORNER, (top,)),
        (merged >= BIG_TILE, MERGES, (merged,)),
        (len(slid.merges) > 1, FREES.get(len(slid.merges), FREES[4]), ()),
        (lined_up >= BIG_TILE, LINES_UP, (lined_up,)),
        (kept and not any(keeps_corner(board, other) for other in others), KEEPS_CORNER, (top,)),
        *[(True, MERGES, (value,)) for value in merges],
        (lined_up, LINES_UP, (lined_up,)),
        (kept, KEEPS_CORNER, (top,)),
        (is_safe and any(dangers), SAFE, ()),
        (stepped >= BIG_TILE, NEXT_TO, (stepped // 2, stepped)),
        (_edges_touched(end) > _edges_touched(start) == 0, TO_EDGE, (top,)),
        (still_paired, KEEPS_PAIR, (still_paired,)),
        (stepped, NEXT_TO, (stepped // 2, stepped)),
        (_edges_touched(start) and _edges_touched(end), KEEPS_EDGE, (top,)),
        (facing, FACES, (facing,)),
        (still_stepped, KEEPS_NEXT_TO, (still_stepped // 2, still_stepped)),
        (_empty_lines(after) > _empty_lines(board), CLEARS, ()),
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


def _edges_touched(square: Square | None) -> int:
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


def _next_to_half(neighbours: list[Line]) -> set[int]:
    """The values that have their half for a neighbour, and so are one merge from being a pair."""
    return {max(pair) for pair in neighbours if max(pair) == 2 * min(pair)}
