"""Think two moves ahead."""

from functools import lru_cache
from itertools import pairwise

from game.coach.habits.habit import Habit, Tip
from game.coach.home import Home
from game.coach.squares import Squares, origins
from game.domain.board import Board, Direction, Line, slide
from game.domain.words import gettext_noop


def free_after_next_move(after: Board, _home: Home) -> int:
    """The new tile is left out, since nobody knows where it will land."""
    rows = after.rows
    merges = max(sum(map(_merges, rows)), sum(map(_merges, zip(*rows, strict=True))))
    return after.cells.count(0) + merges


def mark_merging_tiles(board: Board, _played: Direction, better: Direction, _home: Home) -> Squares:
    """The tiles that merge in the better move, or in the best move after it."""
    first = slide(board, better)
    following = max(Direction, key=lambda move: len(slide(first.board, move).merges))
    later = origins(first.board, following, slide(first.board, following).merges)
    return origins(board, better, {*first.merges, *later})


@lru_cache(4096)
def _merges(line: Line) -> int:
    """A line has the same number of merges whichever way it slides."""
    count, just_merged = 0, False
    for one, other in pairwise(filter(None, line)):
        just_merged = one == other and not just_merged
        count += just_merged
    return count


TWO_MOVES = Habit(
    id="two-moves",
    number=4,
    # Translators: the name of a habit, as a short heading.
    name=gettext_noop("Think two moves ahead"),
    rule=gettext_noop("Free the most squares with this move and the next one together."),
    # Translators: a kind note to a child after a move. Two short lines.
    reminder=gettext_noop("Good try! Another way frees more squares in two moves."),
    rank=3,
    measure=free_after_next_move,
    marks=mark_merging_tiles,
    tip=Tip(
        position="0,0,0,0/0,0,0,0/8,0,0,2/64,32,8,2",
        better=Direction.RIGHT,
        worse=Direction.LEFT,
        noted_after_better=(10, 11, 14, 15),
        noted_after_worse=(),
        caption=(
            gettext_noop("Right lines up two pairs for your next move. Left lines up none."),
            gettext_noop("Don’t count the new tile."),
        ),
    ),
)
