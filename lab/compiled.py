"""The coach's own board functions, made callable from compiled code.

There a packed board is a signed 64-bit integer. The functions mask after every right shift, so
the sign does them no harm.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from game.coach.network import points_made, shapes, views
from game.coach.packed import (
    Packed,
    Table,
    mirrored_rows,
    row_points,
    row_tables,
    rows,
    slides,
    transpose,
)
from game.coach.weights import shipped_tables

Function = TypeVar("Function", bound=Callable[..., object])
# A row for each shape.
Weights = NDArray[np.int16]

LEFT, RIGHT, ROW_POINTS = cast(list[Table], np.array([*row_tables(), row_points()], np.int32))
# As wide as a row cut from a board, since numba only loops over views that are all of one type.
MIRRORED = cast(Table, np.array(mirrored_rows(), np.int64))

for shared in (rows, transpose, slides, views, shapes, points_made):
    register_jitable(shared)


def compiled(function: Function) -> Function:
    # No divisor here can be zero, and checking for it keeps loops from being optimised.
    return cast(Function, numba.njit(function, error_model="numpy"))


@cache
def shipped_weights() -> Weights:
    return np.array(shipped_tables(), np.int16)


def signed(board: Packed) -> int:
    return board - (board >> 63 << 64)


@compiled
def all_slides(board: Packed) -> tuple[Packed, ...]:
    return slides(board, LEFT, RIGHT)


@compiled
def points(board: Packed) -> int:
    return points_made(board, ROW_POINTS)


@compiled
def weight_sum(board: Packed, weights: NDArray[Any]) -> float:
    total = 0
    for view in views(board, MIRRORED):
        a, b, c, d = shapes(*view)
        total += weights[0, a] + weights[1, b] + weights[2, c] + weights[3, d]
    return total


@compiled
def count_empty(board: Packed) -> int:
    count = 0
    for square in range(16):
        count += not board >> 4 * square & 0xF
    return count
