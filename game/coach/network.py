"""The n-tuple network: the final score to expect from a board, from 32 table look-ups."""

from collections.abc import Sequence

from game.coach.packed import TOP_RANK, Packed, Table, rows, transpose

SHAPES = 4
SQUARES_IN_SHAPE = 5
TABLE_LENGTH = (TOP_RANK + 1) ** SQUARES_IN_SHAPE
# Coarse weights compress well, and the network's own error is far larger than this.
POINTS_PER_UNIT = 200


def views(board: Packed, mirrored: Table) -> tuple[tuple[int, int, int], ...]:
    """The top three rows of the board, rotated and mirrored in all eight ways."""
    a, b, c, d = rows(board)
    w, x, y, z = rows(transpose(board))
    return (
        (a, b, c),
        (d, c, b),
        (w, x, y),
        (mirrored[w], mirrored[x], mirrored[y]),
        (z, y, x),
        (mirrored[z], mirrored[y], mirrored[x]),
        (mirrored[a], mirrored[b], mirrored[c]),
        (mirrored[d], mirrored[c], mirrored[b]),
    )


def shapes(first: int, second: int, third: int) -> tuple[int, int, int, int]:
    """The ranks under each of the four shapes, as indexes into their tables.

    ####   ....   ###.   ....
    #...   ####   ##..   ###.
    ....   #...   ....   ##..
    """
    return (
        first | (second & 0xF) << 16,
        second | (third & 0xF) << 16,
        first & 0xFFF | (second & 0xFF) << 12,
        second & 0xFFF | (third & 0xFF) << 12,
    )


def points_made(board: Packed, row_points: Table) -> int:
    """The score so far, had every new tile been a 2."""
    a, b, c, d = rows(board)
    return row_points[a] + row_points[b] + row_points[c] + row_points[d]


def expected_score(
    board: Packed, tables: Sequence[Table], mirrored: Table, row_points: Table
) -> int:
    """For a board that has just slid, before its new tile appears."""
    outer_hook, inner_hook, outer_block, inner_block = tables
    to_come = 0
    for first, second, third in views(board, mirrored):
        a, b, c, d = shapes(first, second, third)
        to_come += outer_hook[a] + inner_hook[b] + outer_block[c] + inner_block[d]
    return points_made(board, row_points) + to_come * POINTS_PER_UNIT
