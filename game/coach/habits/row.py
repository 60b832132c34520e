"""Build a row."""

from game.coach.habits.corner import CORNER
from game.coach.habits.habit import Habit, Tip
from game.coach.home import HOMES, Home, choices_on
from game.coach.squares import Squares, origins
from game.domain.board import Board, Direction, slide
from game.domain.words import gettext_noop


def tiles_along_row(after: Board, home: Home) -> tuple[int, int]:
    _, beside, next_along = home.row
    return after.cells[beside], after.cells[next_along]


def falls_away_from_corner(board: Board, home: Home) -> bool:
    beside, next_along = tiles_along_row(board, home)
    return beside > 0 and beside >= next_along


def mark_row(board: Board, played: Direction, better: Direction, home: Home) -> Squares:
    """The row, and what the better move brings to the first square on which the moves differ."""
    poor, good = slide(board, played).board.cells, slide(board, better).board.cells
    square = next((square for square in home.row[1:] if poor[square] != good[square]), home.row[1])
    return origins(board, better, [square]) | {*home.row[1:]}


def is_worse_on_either_edge(board: Board, played: Direction, home: Home) -> bool:
    """Two tiles stand beside a corner, and the rule doesn't say which is meant."""
    choices = choices_on(board, home)
    beside = [each.row[1] for each in HOMES if each.corner == home.corner]
    better = next(iter(ROW.best(CORNER.best(choices, home), home).values()))
    return max(choices[played].cells[square] for square in beside) < better.cells[home.row[1]]


ROW = Habit(
    id="row",
    number=2,
    # Translators: the name of a habit, as a short heading.
    name=gettext_noop("Build a row"),
    rule=gettext_noop(
        "Make the tile beside your corner as big as you can, then the next one along."
    ),
    # Translators: a kind note to a child after a move. Two short lines.
    reminder=gettext_noop("Oops! Another move builds your row better."),
    rank=2,
    measure=tiles_along_row,
    marks=mark_row,
    is_obvious_break=is_worse_on_either_edge,
    is_shown=falls_away_from_corner,
    tip=Tip(
        position="0,0,0,0/4,0,0,0/4,0,0,0/128,32,32,8",
        better=Direction.LEFT,
        worse=Direction.DOWN,
        noted_after_better=(13,),
        noted_after_worse=(13,),
        caption=(
            gettext_noop("Left puts a 64 beside the corner. Down leaves a 32 there."),
            gettext_noop("Always use the same edge."),
        ),
        # The lessons about keeping tiles in order link to /tips/#order.
        extra_anchor="order",
    ),
)
