"""Temporal-difference learning on afterstates, the boards between a slide and its new tile.

Each weight sets its own pace by temporal coherence: it learns fast while its errors point one
way, and slows down once they cancel out.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.network import SHAPES, TABLE_LENGTH, shapes, views
from game.coach.packed import Packed
from game.coach.search import RANK_OF_FOUR, RANK_OF_TWO
from game.coach.squares import CORNERS
from game.domain.chance import ODDS_OF_A_FOUR
from lab.compiled import MIRRORED, all_slides, compiled, count_empty, points, weight_sum

Floats = NDArray[np.float32]
# Those of one game, in order.
Afterstates = NDArray[np.int64]

LOOK_UPS = SHAPES * len(views(0, MIRRORED))
NET, TOTAL = 0, 1
# The λ of TD(λ): how much of a target comes from later boards, and not from the very next one.
TRACE_DECAY = 0.5
# Left to itself the network builds small tiles anywhere, which makes hints hard to learn from.
CORNER_BONUS = 1000
# People ask for hints on untidy boards, so some games open with random moves.
ODDS_OF_AN_UNTIDY_START = 4
MOST_RANDOM_MOVES = 150
# More moves than it takes to fill the board with the largest tiles that can be packed.
LONGEST_GAME = 2**18


class Model(NamedTuple):
    # In points still to come.
    weights: Floats
    # For each weight, the NET sum of its errors and the TOTAL of their sizes.
    errors: Floats


def new_model() -> Model:
    shape = (SHAPES, TABLE_LENGTH)
    return Model(np.zeros(shape, np.float32), np.zeros((*shape, 2), np.float32))


@compiled
def learn(model: Model, games: int, seed: int) -> NDArray[np.int64]:
    """Plays games one move ahead, learns from each, and returns their scores."""
    np.random.seed(seed)
    afterstates = np.empty(LONGEST_GAME, np.int64)
    scores = np.empty(games, np.int64)
    for game in range(games):
        length = _play(model.weights, afterstates)
        scores[game] = points(afterstates[length - 1])
        _learn_from(model, afterstates[:length])
    return scores


@compiled
def with_new_tile(board: Packed) -> Packed:
    place, luck = divmod(np.random.randint(count_empty(board) * ODDS_OF_A_FOUR), ODDS_OF_A_FOUR)
    shift = -4
    while place >= 0:
        shift += 4
        place -= not board >> shift & 0xF
    return board | (RANK_OF_TWO if luck else RANK_OF_FOUR) << shift


@compiled
def _play(weights: Floats, afterstates: Afterstates) -> int:
    length = 0
    afterstates[0] = _opening()
    while afterstates[length]:
        afterstates[length + 1] = _best_slide(weights, with_new_tile(afterstates[length]))
        length += 1
    return length


@compiled
def _opening() -> Packed:
    board = with_new_tile(0)
    if np.random.randint(ODDS_OF_AN_UNTIDY_START):
        return board
    for _ in range(np.random.randint(MOST_RANDOM_MOVES)):
        position = with_new_tile(board)
        after = all_slides(position)[np.random.randint(4)]
        if after != position:
            board = after
    return board


@compiled
def _has_top_tile_in_corner(board: Packed) -> bool:
    top_rank = corner_rank = 0
    for square in range(16):
        top_rank = max(top_rank, board >> 4 * square & 0xF)
    for corner in CORNERS:
        corner_rank = max(corner_rank, board >> 4 * corner & 0xF)
    return corner_rank == top_rank


@compiled
def _best_slide(weights: Floats, board: Packed) -> Packed:
    """0 if the game is over."""
    best, best_value = 0, -np.inf
    for after in all_slides(board):
        if after != board:
            value = points(after) + weight_sum(after, weights)
            value += CORNER_BONUS * _has_top_tile_in_corner(after)
            if value > best_value:
                best, best_value = after, value
    return best


@compiled
def _learn_from(model: Model, afterstates: Afterstates) -> None:
    """Goes backward, so that the end of a game informs all of it in one pass."""
    weights, errors = model
    target = float(points(afterstates[-1]))
    for after in afterstates[::-1]:
        error = target - points(after) - weight_sum(after, weights)
        _correct(weights, errors, after, error / LOOK_UPS)
        corrected = points(after) + weight_sum(after, weights)
        target = TRACE_DECAY * target + (1 - TRACE_DECAY) * corrected


@compiled
def _correct(weights: Floats, errors: Floats, board: Packed, error: float) -> None:
    for view in views(board, MIRRORED):
        for shape, index in enumerate(shapes(*view)):
            net, total = errors[shape, index, NET], errors[shape, index, TOTAL]
            weights[shape, index] += error * (abs(net) / total if total else 1.0)
            errors[shape, index, NET] = net + error
            errors[shape, index, TOTAL] = total + abs(error)
