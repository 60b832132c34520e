"""Pick a corner."""

from game.coach.habits.habit import Habit, Tip
from game.coach.home import Home
from game.coach.squares import CORNERS, Squares, origins
from game.domain.board import Board, Direction, slide
from game.domain.words import gettext_noop


def biggest_in_corner(after: Board, home: Home) -> bool:
    return after.cells[home.corner] == after.top_tile


def mark_corner(board: Board, _played: Direction, better: Direction, home: Home) -> Squares:
    """The corner, and the tiles that the better move takes there."""
    return origins(board, better, [home.corner]) | {home.corner}


def leaves_biggest_in_no_corner(board: Board, played: Direction, _home: Home) -> bool:
    after = slide(board, played).board
    return all(after.cells[corner] < after.top_tile for corner in CORNERS)


CORNER = Habit(
    id="corner",
    number=1,
    # Translators: the name of a habit, as a short heading.
    name=gettext_noop("Pick a corner"),
    rule=gettext_noop("Keep your biggest tile in one corner."),
    # Translators: a kind note to a child after a move. A star marks the corner. Two short lines.
    reminder=gettext_noop("Oops! Your biggest tile belongs by the star."),
    rank=1,
    measure=biggest_in_corner,
    marks=mark_corner,
    is_obvious_break=leaves_biggest_in_no_corner,
    is_shown=biggest_in_corner,
    tip=Tip(
        position="0,0,0,0/0,0,0,0/0,4,2,0/128,32,16,16",
        better=Direction.LEFT,
        worse=Direction.RIGHT,
        noted_after_better=(12,),
        noted_after_worse=(13,),
        caption=(
            gettext_noop(
                # Translators: in the captions of pictures, Left, Right, Up and Down name the moves.
                "Right pulls the 128 out of its corner. Any corner will do, if you stay with it."
            ),
        ),
    ),
)
