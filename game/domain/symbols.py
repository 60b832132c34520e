"""A board as one character a square: the tile's power of two, and 0 for an empty square."""

import string
from collections.abc import Iterable

SYMBOLS = string.digits + string.ascii_lowercase + string.ascii_uppercase[:14]
VALUE_OF = {symbol: 2**power if power else 0 for power, symbol in enumerate(SYMBOLS)}
SYMBOL_OF = {value: symbol for symbol, value in VALUE_OF.items()}
EMPTY = SYMBOL_OF[0]


def to_symbols(values: Iterable[int]) -> str:
    return "".join([SYMBOL_OF[value] for value in values])


def from_symbols(symbols: str) -> tuple[int, ...]:
    return tuple([VALUE_OF[symbol] for symbol in symbols])
