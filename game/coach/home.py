"""The eight places in which a player can build, and the moves that a board offers there."""

from typing import NamedTuple

from game.domain.board import Board, Direction, Square, slide

UP, DOWN, LEFT, RIGHT = Direction


class Home(NamedTuple):
    """Where a player builds: a corner, and one of the two edges that meet there."""

    # The corner first, then the next two squares along the edge.
    row: tuple[Square, Square, Square]
    # For a tie: towards the row, towards the corner, away from the corner, away from the row.
    directions: tuple[Direction, Direction, Direction, Direction]

    @property
    def corner(self) -> Square:
        return self.row[0]


HOMES = (
    Home((12, 13, 14), (DOWN, LEFT, RIGHT, UP)),
    Home((12, 8, 4), (LEFT, DOWN, UP, RIGHT)),
    Home((15, 14, 13), (DOWN, RIGHT, LEFT, UP)),
    Home((15, 11, 7), (RIGHT, DOWN, UP, LEFT)),
    Home((0, 1, 2), (UP, LEFT, RIGHT, DOWN)),
    Home((0, 4, 8), (LEFT, UP, DOWN, RIGHT)),
    Home((3, 2, 1), (UP, RIGHT, LEFT, DOWN)),
    Home((3, 7, 11), (RIGHT, UP, DOWN, LEFT)),
)
BOTTOM_LEFT = HOMES[0]

# Each direction that may still be chosen, and the board that it leaves before the new tile.
Choices = dict[Direction, Board]


def choices_on(board: Board, home: Home = BOTTOM_LEFT) -> Choices:
    """Every move that changes the board, in the order that settles a tie."""
    slid = {move: slide(board, move).board for move in home.directions}
    return {move: after for move, after in slid.items() if after != board}
