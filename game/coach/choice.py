"""From ratings to one direction, preferring a move that keeps the top tile in a corner."""

from game.coach.search import Ratings
from game.coach.squares import CORNERS, distance
from game.domain.board import Board, Direction, Square, slide

MARGIN_STEP = 500


def choose(board: Board, ratings: Ratings) -> Direction:
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)
    good_enough = ratings[ranked[0]] - margin(board)
    good = [move for move in ranked if ratings[move] >= good_enough]
    is_tidy = keeps_corner if held_corners(board) else regains_corner
    return next((move for move in good if is_tidy(board, move)), ranked[0])


def margin(board: Board) -> int:
    """A move that is within this many points of the best counts as just as good.

    A roomy board forgives almost any move, so the gaps between its ratings are mostly noise.
    """
    return MARGIN_STEP * (len(board.empty_squares) + 1)


def held_corners(board: Board) -> list[Square]:
    """The corners on which a top tile stands."""
    top_tile = board.top_tile
    return [corner for corner in CORNERS if board.cells[corner] == top_tile]


def keeps_corner(board: Board, direction: Direction) -> bool:
    return 0 in steps_into_corners(board, direction)


def regains_corner(board: Board, direction: Direction) -> bool:
    """Only a corner next to the top tile counts, since the player probably built there."""
    return 1 in steps_into_corners(board, direction)


def steps_into_corners(board: Board, direction: Direction) -> list[int]:
    """For each top tile that the move leaves in a corner, the squares it travels to get there."""
    top_tile = board.top_tile
    return [
        distance(square, target)
        for square, target in enumerate(slide(board, direction).targets)
        if target in CORNERS and board.cells[square] == top_tile
    ]
