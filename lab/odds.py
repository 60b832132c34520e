"""Playouts, to check turning points: how often a player who looks one move ahead lasts."""

import numpy as np

from game.coach.network import POINTS_PER_UNIT
from game.coach.packed import DIRECTIONS, Packed, pack
from game.domain.board import Board, Direction
from lab.compiled import Weights, all_slides, compiled, points, shipped_weights, signed, weight_sum
from lab.learning import with_new_tile

# To last is to make this many more moves.
HORIZON = 40


def odds_of_lasting(board: Board, move: Direction, playouts: int, seed: int) -> float:
    """In 100, for a move that changes the board. Tiles past 8192 are lowered, as for a hint."""
    after = all_slides(signed(pack(board)))[DIRECTIONS.index(move)]
    return 100 * _count_lasting(after, shipped_weights(), playouts, seed) / playouts


@compiled
def _count_lasting(start: Packed, weights: Weights, playouts: int, seed: int) -> int:
    np.random.seed(seed)
    count = 0
    for _ in range(playouts):
        after, moves = start, 0
        while after and moves < HORIZON:
            after, moves = _careful_slide(with_new_tile(after), weights), moves + 1
        count += after != 0
    return count


@compiled
def _careful_slide(board: Packed, weights: Weights) -> Packed:
    best, best_value = 0, -np.inf
    for after in all_slides(board):
        value = points(after) + weight_sum(after, weights) * POINTS_PER_UNIT
        if after != board and value > best_value:
            best, best_value = after, value
    return best
