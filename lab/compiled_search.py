"""The coach's search, compiled. It gives the same ratings, fast enough to play whole games."""

import numpy as np
from numpy.typing import NDArray

from game.coach.network import POINTS_PER_UNIT
from game.coach.packed import DIRECTIONS, Packed
from game.coach.search import RANK_OF_FOUR, RANK_OF_TWO, WORK_LIMIT, Ratings
from game.domain.chance import ODDS_OF_A_FOUR
from lab.compiled import (
    Weights,
    all_slides,
    compiled,
    count_empty,
    points,
    shipped_weights,
    signed,
    weight_sum,
)

Longs = NDArray[np.int64]

# Boards are numbered as they are found. Number 0 stands for a slide that changes nothing.
NO_MOVE = 0
HASH_FACTOR = 0x2545_F491_4F6C_DD1D


def rate_moves(board: Packed) -> Ratings:
    links, values = _search(signed(board), shipped_weights(), WORK_LIMIT)
    moves = zip(DIRECTIONS, links.tolist(), strict=True)
    return {direction: int(values[link]) for direction, link in moves if link != NO_MOVE}


@compiled
def _search(root: Packed, weights: Weights, work_left: int) -> tuple[Longs, Longs]:
    """The numbers of the root's four slides, and the value of every numbered board."""
    # A row for each position with the player to move, holding the numbers of its four slides.
    links = np.zeros((work_left + 1, 4), np.int64)
    boards = np.zeros(links.size + 1, np.int64)
    positions = np.full(1, root)
    linked, start, end = 0, 1, 1
    while 0 < len(positions) <= len(links) - linked:
        start, end = end, _add_layer(positions, links[linked:], boards, end)
        linked += len(positions)
        positions = _with_new_tiles(boards[start:end], len(links) - linked)
    values = np.zeros(end, np.int64)
    for number in range(start, end):
        board = boards[number]
        values[number] = points(board) + weight_sum(board, weights) * POINTS_PER_UNIT
    for number in range(start - 1, NO_MOVE, -1):
        first = linked - 2 * count_empty(boards[number])
        values[number] = _expectation(links[first:linked], values)
        linked = first
    return links[0], values


@compiled
def _add_layer(positions: Longs, links: Longs, boards: Longs, count: int) -> int:
    """Numbers the distinct slides of these positions from `count` on, and returns the new count."""
    slots = 8
    while slots < 8 * len(positions):
        slots *= 2
    seen = np.zeros(slots, np.int32)
    for row in range(len(positions)):
        for column, after in enumerate(all_slides(positions[row])):
            if after == positions[row]:
                continue
            slot = (after ^ after >> 32) * HASH_FACTOR >> 40 & slots - 1
            while seen[slot] and boards[seen[slot]] != after:
                slot = slot + 1 & slots - 1
            if not seen[slot]:
                seen[slot], boards[count] = count, after
                count += 1
            links[row, column] = seen[slot]
    return count


@compiled
def _with_new_tiles(boards: Longs, most: int) -> Longs:
    """Every board with a 2, then a 4, on each empty square. None at all if that is too many."""
    positions = np.empty(most, np.int64)
    count = 0
    for board in boards:
        for shift in range(0, 64, 4):
            if board >> shift & 0xF:
                continue
            if count + 2 > most:
                return positions[:0]
            positions[count] = board | RANK_OF_TWO << shift
            positions[count + 1] = board | RANK_OF_FOUR << shift
            count += 2
    return positions[:count]


@compiled
def _expectation(links: Longs, values: Longs) -> int:
    total = 0
    for row in range(len(links)):
        best = 0
        for column in range(4):
            best = max(best, values[links[row, column]])
        total += best if row % 2 else best * (ODDS_OF_A_FOUR - 1)
    return total // (ODDS_OF_A_FOUR * len(links) // 2)
