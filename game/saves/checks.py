"""Checks on saved values, shared by the cookie and the file. Each raises ValueError."""

from typing import Any, TypeVar

from game.domain.game import Game
from game.domain.notation import is_tile
from game.domain.records import Record
from game.domain.rules import SIZES

T = TypeVar("T")

# Far beyond any play, and small enough to print and to send back in a form.
LARGEST_NUMBER = 10**15
KINDS = {bool: "true or false", str: "text", list: "a list", dict: "an object"}
SIZE_BY_TEXT = {str(size): size for size in SIZES}


def number(value: Any, name: str, largest: int = LARGEST_NUMBER) -> int:
    if type(value) is not int or not 0 <= value <= largest:
        raise ValueError(f"{name} must be a whole number from 0 to {largest}")
    return value


def typed(value: Any, name: str, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be {KINDS[kind]}")
    return value


def best_scores(value: Any, largest: int = LARGEST_NUMBER) -> dict[int, int]:
    scores = typed(value, "best", dict)
    if not scores.keys() <= SIZE_BY_TEXT.keys():
        raise ValueError("best names a board size that doesn't exist")
    return {SIZE_BY_TEXT[size]: number(best, "best", largest) for size, best in scores.items()}


def sound_game(game: Game) -> Game:
    if game.rules.size not in SIZES:
        raise ValueError("the board has no playable size")
    if len(game.history) > min(game.rules.undo_depth, game.moves):
        raise ValueError("the undo history is too long")
    squares = len(game.board.cells)
    if any(len(board.cells) != squares for board, _ in game.history):
        raise ValueError("the undo history has a board of another size")
    return game


def sound_record(record: Record) -> Record:
    if record.top_tile and not is_tile(record.top_tile):
        raise ValueError("top_tile is no tile")
    return record
