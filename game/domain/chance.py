"""Chance as a function of a seed, the same on every server and every Python version."""

from hashlib import blake2b
from typing import NamedTuple

from game.domain.board import Board, Square

# One new tile in this many is a 4.
ODDS_OF_A_FOUR = 10
# Small enough to pass whole through any program that reads JSON numbers as doubles.
SEED_LIMIT = 2**48


class NewTile(NamedTuple):
    square: Square
    value: int


def seed_from(text: str) -> int:
    return _hash(text) % SEED_LIMIT


def new_tile(board: Board, seed: int, draw: int) -> NewTile:
    """The new tile for this board, if the game has drawn `draw` tiles before it."""
    free = board.empty_squares
    place, value = roll(seed, draw)
    return NewTile(free[place % len(free)], value)


def roll(seed: int, draw: int) -> tuple[int, int]:
    """How far to count round the empty squares, and the value to put there."""
    place, luck = divmod(_hash(f"{seed}:{draw}"), ODDS_OF_A_FOUR)
    return place, 2 if luck else 4


def _hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())
