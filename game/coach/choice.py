"""From ratings to one direction, with respect for the corner that the player has chosen."""

from game.coach.search import Ratings
from game.domain.board import Board, Direction, Square, slide

CORNERS = (0, 3, 12, 15)
# A move that is within this many points of the best counts as just as good.
CORNER_MARGIN = 300


def choose(board: Board, ratings: Ratings) -> Direction:
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)
    good = [move for move in ranked if ratings[move] >= ratings[ranked[0]] - CORNER_MARGIN]
    return next((move for move in good if keeps_corner(board, move)), ranked[0])


def held_corners(board: Board) -> list[Square]:
    """The corners on which a top tile stands."""
    top_tile = board.top_tile
    return [corner for corner in CORNERS if board.cells[corner] == top_tile]


def keeps_corner(board: Board, direction: Direction) -> bool:
    targets = slide(board, direction).targets
    return any(targets[corner] == corner for corner in held_corners(board))
