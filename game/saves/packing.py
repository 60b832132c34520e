"""Numbers and boards as short texts, for the cookie."""

from base64 import b64decode, b64encode
from collections.abc import Iterable

from game.domain.board import Board
from game.domain.symbols import from_symbols, to_symbols

# Stands for a board that is the same as the one before it, or an edition that is the part's key.
SAME = "="


def tile_of_length(bits: int) -> int:
    """The reverse of `bit_length`."""
    return 1 << bits >> 1


def pack_board(board: Board | None, before: Board | None = None) -> str:
    if board is None:
        return ""
    return SAME if board == before else to_symbols(board.cells)


def unpack_board(text: str, before: Board | None = None) -> Board:
    return before if before and text == SAME else Board(from_symbols(text))


def pack_numbers(numbers: Iterable[int]) -> str:
    """Seven bits a byte, the lowest first. The eighth says that more follow."""
    packed = bytearray()
    for number in numbers:
        rest = number
        while rest > 127:
            packed.append(rest & 127 | 128)
            rest >>= 7
        packed.append(rest)
    return to_text(bytes(packed))


def unpack_numbers(text: str) -> list[int]:
    numbers, number, shift = [], 0, 0
    for byte in to_bytes(text):
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
    return numbers


def to_text(packed: bytes) -> str:
    return b64encode(packed).decode().rstrip("=")


def to_bytes(text: str) -> bytes:
    return b64decode(text + "==")
