"""The weights file: the network's tables end to end, as 16-bit integers, compressed with xz.

The tables are in the order of network.py's shapes, and the integers are signed and little-endian.
"""

import lzma
import sys
from array import array
from pathlib import Path

from game.coach.network import SHAPES, TABLE_LENGTH
from game.coach.once import once
from game.coach.packed import Table

WEIGHTS_FILE = Path(__file__).with_name("weights.xz")
TABLE_BYTES = 2 * TABLE_LENGTH


@once
def shipped_tables() -> tuple[Table, ...]:
    return read_tables(WEIGHTS_FILE)


def read_tables(path: Path) -> tuple[Table, ...]:
    with lzma.open(path) as file:
        tables = tuple(array("h", file.read(TABLE_BYTES)) for _ in range(SHAPES))
        if len(tables[-1]) != TABLE_LENGTH or file.read(1):
            raise ValueError(f"{path} does not hold {SHAPES} tables of {TABLE_LENGTH} weights.")
    if sys.byteorder == "big":
        for table in tables:
            table.byteswap()
    return tables
