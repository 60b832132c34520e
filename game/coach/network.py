"""The n-tuple network: the final score that a board promises, as a sum of 17 weights."""

import gzip
import sys
from array import array
from collections.abc import Sequence
from functools import cache
from operator import getitem
from pathlib import Path

from game.coach.packed import TABLE_LENGTH, Packed, Table, rows, transpose

WEIGHTS_FILE = Path(__file__).with_name("weights.gz")

OUTER_LINE, INNER_LINE, CORNER_BLOCK, EDGE_BLOCK, CENTRE_BLOCK = TABLES = range(5)
# The table that each of `groups` is looked up in.
TABLE_OF_GROUP = (
    *[OUTER_LINE] * 4,
    *[INNER_LINE] * 4,
    *[CORNER_BLOCK] * 4,
    *[EDGE_BLOCK] * 4,
    CENTRE_BLOCK,
)


def groups(board: Packed) -> tuple[int, ...]:
    """The ranks on every row, column and 2 by 2 block, as indexes into the tables.

    A block is read from the rim inward, so that one table serves all sides of the board.
    """
    a, b, c, d = rows(board)
    w, x, y, z = rows(transpose(board))
    # fmt: off
    return (
        a, d, w, z,
        b, c, x, y,
        a & 0xFF | (b & 0xFF) << 8,
        d & 0xFF | (c & 0xFF) << 8,
        z & 0xFF | (y & 0xFF) << 8,
        d >> 12 | d >> 4 & 0xF0 | c >> 4 & 0xF00 | c << 4 & 0xF000,
        a >> 4 & 0xFF | b << 4 & 0xFF00,
        d >> 4 & 0xFF | c << 4 & 0xFF00,
        w >> 4 & 0xFF | x << 4 & 0xFF00,
        z >> 4 & 0xFF | y << 4 & 0xFF00,
        b >> 4 & 0xFF | c << 4 & 0xFF00,
    )
    # fmt: on


def promise(board: Packed, tables: Sequence[Table]) -> int:
    """For a board that has just slid, before its new tile appears."""
    return sum(map(getitem, tables, groups(board)))


@cache
def group_tables() -> tuple[Table, ...]:
    """Threads that race here each load an equal copy, and nothing writes to it afterwards."""
    weights = read_weights(WEIGHTS_FILE)
    tables = [weights[table * TABLE_LENGTH : (table + 1) * TABLE_LENGTH] for table in TABLES]
    return tuple(tables[table] for table in TABLE_OF_GROUP)


def read_weights(path: Path) -> Sequence[int]:
    """The tables, end to end."""
    weights = array("i", gzip.decompress(path.read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    if len(weights) != len(TABLES) * TABLE_LENGTH:
        raise ValueError(f"{path} does not hold {len(TABLES)} tables of {TABLE_LENGTH} weights.")
    return weights
