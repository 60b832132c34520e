"""Keep like beside like."""

from itertools import chain

from game.coach.habits.habit import Habit, Tip
from game.coach.home import Home
from game.coach.squares import SIDE_BY_SIDE, Squares, origins
from game.domain.board import Board, Direction, Square, slide
from game.domain.words import gettext_noop


def likeness(after: Board, _home: Home) -> int:
    return -len(unlike_neighbours(after))


def unlike_neighbours(board: Board) -> list[tuple[Square, Square]]:
    """Tiles side by side of which one is more than twice the other."""
    cells = board.cells
    return [
        (one, other)
        for one, other in SIDE_BY_SIDE
        if 0 < 2 * cells[one] < cells[other] or 0 < 2 * cells[other] < cells[one]
    ]


def mark_unlike_pairs(board: Board, played: Direction, better: Direction, _home: Home) -> Squares:
    """The tiles that the move played makes into unlike neighbours, and the better move doesn't."""
    return frozenset(chain(*_unlike_pairs(board, played) - _unlike_pairs(board, better)))


def _unlike_pairs(board: Board, direction: Direction) -> set[Squares]:
    pairs = unlike_neighbours(slide(board, direction).board)
    return {origins(board, direction, pair) for pair in pairs}


ALIKE = Habit(
    id="alike",
    number=5,
    # Translators: the name of a habit, as a short heading.
    name=gettext_noop("Keep like beside like"),
    rule=gettext_noop(
        # Translators: 8 beside 16 is fine, but 8 beside 32 is such a pair.
        "Leave the fewest pairs of neighbours where one is more than double the other."
    ),
    # Translators: a kind note to a child after a move. Two short lines.
    reminder=gettext_noop("Good try! Another move keeps like beside like."),
    rank=5,
    measure=likeness,
    marks=mark_unlike_pairs,
    tip=Tip(
        position="0,0,0,0/0,2,0,4/0,0,0,8/128,64,32,16",
        better=Direction.RIGHT,
        worse=Direction.LEFT,
        noted_after_better=(6, 7, 11, 15),
        noted_after_worse=(4, 8, 12),
        caption=(
            gettext_noop(
                "Right makes a chain: 2, 4, 8, 16. Left puts the 8 between a 2 and a 128."
            ),
        ),
    ),
)
