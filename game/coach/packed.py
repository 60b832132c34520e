"""A board as one integer, which slides by table look-up.

Each square takes four bits, the top left lowest, and holds a rank: 0 for empty, 1 for a 2,
2 for a 4 and so on.
"""

from array import array
from collections.abc import Sequence
from itertools import product

from game.coach.once import once
from game.domain.board import Board, Direction

Packed = int
# A number for each way to fill a few squares, indexed by their packed ranks.
Table = Sequence[int]

SIZE = 4
TOP_RANK = 15
ROW_COUNT = (TOP_RANK + 1) ** SIZE
# Training seldom gets past 8192, so the weights know little about higher ranks.
FAMILIAR_RANK = 13
# The order of the boards that `slides` returns.
DIRECTIONS = (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)


def pack(board: Board) -> Packed:
    """Any board that has a move fits, as it has at most 15 different tiles."""
    rank_of = _ranks(board)
    return sum([rank_of[value] << 4 * square for square, value in enumerate(board.cells) if value])


def rows(board: Packed) -> tuple[int, int, int, int]:
    return board & 0xFFFF, board >> 16 & 0xFFFF, board >> 32 & 0xFFFF, board >> 48 & 0xFFFF


def transpose(board: Packed) -> Packed:
    """Swaps across the diagonal within each 2 by 2 block, and then the blocks themselves."""
    swap = (board ^ board >> 12) & 0xF0F0_0000_F0F0
    board ^= swap | swap << 12
    swap = (board ^ board >> 24) & 0xFF00_FF00
    return board ^ (swap | swap << 24)


def slides(board: Packed, left: Table, right: Table) -> tuple[Packed, Packed, Packed, Packed]:
    """The board after each of `DIRECTIONS`, given the two `row_tables`."""
    a, b, c, d = rows(board)
    w, x, y, z = rows(transpose(board))
    return (
        transpose(left[w] | left[x] << 16 | left[y] << 32 | left[z] << 48),
        transpose(right[w] | right[x] << 16 | right[y] << 32 | right[z] << 48),
        left[a] | left[b] << 16 | left[c] << 32 | left[d] << 48,
        right[a] | right[b] << 16 | right[c] << 32 | right[d] << 48,
    )


@once
def row_tables() -> tuple[Table, Table]:
    """What every row becomes when it is moved left, and when it is moved right."""
    left, right = [0] * ROW_COUNT, [0] * ROW_COUNT
    for a, b, c, d in product(range(TOP_RANK + 1), repeat=SIZE):
        w, x, y, z = _slide_left((a, b, c, d))
        left[a | b << 4 | c << 8 | d << 12] = w | x << 4 | y << 8 | z << 12
        right[d | c << 4 | b << 8 | a << 12] = z | y << 4 | x << 8 | w << 12
    return array("H", left), array("H", right)


@once
def mirrored_rows() -> Table:
    """Every row back to front."""
    ranks = product(range(TOP_RANK + 1), repeat=SIZE)
    return array("H", [a | b << 4 | c << 8 | d << 12 for a, b, c, d in ranks])


@once
def row_points() -> Table:
    """The points scored in building each row's tiles out of 2s."""
    tile_points = [max(rank - 1, 0) << rank for rank in range(TOP_RANK + 1)]
    return array("I", map(sum, product(tile_points, repeat=SIZE)))


def _slide_left(row: Sequence[int]) -> list[int]:
    slid: list[int] = []
    waiting = 0
    for rank in row:
        if rank and rank == waiting:
            slid[-1], waiting = min(rank + 1, TOP_RANK), 0
        elif rank:
            slid.append(waiting := rank)
    return slid + [0] * (SIZE - len(slid))


def _ranks(board: Board) -> dict[int, int]:
    """Lowers big tiles into unused ranks, closing the highest gaps first.

    Order and equality survive, so the same moves are possible and the same tiles merge.
    """
    values = sorted(set(board.cells) - {0}, reverse=True)
    ceiling = max(FAMILIAR_RANK, len(values))
    return {
        value: min(value.bit_length() - 1, ceiling - place) for place, value in enumerate(values)
    }
