"""Leave a way out."""

from functools import cache

from game.coach.habits.habit import Habit, Tip
from game.coach.home import Home
from game.coach.packed import SIZE
from game.coach.squares import SIDE_BY_SIDE, Squares, distance
from game.domain.board import Board, Direction, Line, Square, slide
from game.domain.words import gettext_noop

NEW_TILES = (2, 4)


def has_way_out(after: Board, home: Home) -> bool:
    squares = _danger_squares(after, home.corner)
    dealt = (after.with_tile(square, new) for square in squares for new in NEW_TILES)
    return all(_can_keep_corner(board, home) for board in dealt)


def mark_corner_tile(_board: Board, _played: Direction, _better: Direction, home: Home) -> Squares:
    return frozenset([home.corner])


def leaves_no_move_towards_corner(board: Board, played: Direction, home: Home) -> bool:
    after = slide(board, played).board
    return all(slide(after, towards).board == after for towards in home.directions[:2])


def _danger_squares(after: Board, corner: Square) -> set[Square]:
    """Where a new tile could stop both moves towards the corner. Trying every square is slow."""
    cells, inward = after.cells, _inward_pairs(corner)
    open_squares = {near for near, far in inward if cells[far] and cells[near] in (0, cells[far])}
    if open_squares:
        # A new tile can fill a single gap, but not two, and it can't separate a pair.
        return (
            {near for near in open_squares if not cells[near]} if len(open_squares) == 1 else set()
        )
    return set(after.empty_squares) - {far for near, far in inward if not cells[near]}


@cache
def _inward_pairs(corner: Square) -> list[list[Square]]:
    """All neighbours, with the one nearer the corner first."""
    return [sorted(pair, key=lambda square: distance(square, corner)) for pair in SIDE_BY_SIDE]


def _can_keep_corner(board: Board, home: Home) -> bool:
    """A move towards the corner keeps its tile there. So does a move away, if its line is full."""
    cells, corner, rows = board.cells, home.corner, board.rows
    if any(cells[far] and cells[near] in (0, cells[far]) for near, far in _inward_pairs(corner)):
        return True
    row, column = divmod(corner, SIZE)
    return _slides_past(rows, row) or _slides_past(list(zip(*rows, strict=True)), column)


def _slides_past(lines: list[Line], corner_line: int) -> bool:
    """Whether the corner's line is full, while another line has room to slide."""
    return all(lines[corner_line]) and any(any(line) and not all(line) for line in lines)


WAY_OUT = Habit(
    id="way-out",
    number=3,
    # Translators: the name of a habit, as a short heading.
    name=gettext_noop("Leave a way out"),
    rule=gettext_noop(
        "Whatever tile comes next, have a move that leaves your corner tile in place."
    ),
    # Translators: a kind note to a child after a move. Two short lines.
    reminder=gettext_noop("Careful! That move risked your corner."),
    rank=4,
    measure=has_way_out,
    marks=mark_corner_tile,
    is_obvious_break=leaves_no_move_towards_corner,
    is_shown=_can_keep_corner,
    tip=Tip(
        position="0,0,0,0/0,0,0,0/4,8,2,2/64,32,16,4",
        better=Direction.RIGHT,
        worse=Direction.LEFT,
        noted_after_better=(11, 15),
        noted_after_worse=(11,),
        caption=(
            gettext_noop(
                "Right keeps a pair to merge. After Left, the new tile leaves you only Up."
            ),
        ),
        shows_new_tile=True,
    ),
)
