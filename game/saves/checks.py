"""Checks on saved values. Each raises ValueError, in words that a player can be shown."""

from typing import Any, TypeVar

from game.domain.notation import is_tile
from game.domain.records import Record, Result
from game.domain.rules import SIZES

T = TypeVar("T")

# Far beyond any play, and small enough to print and to send back in a form.
LARGEST_NUMBER = 10**15
SIZE_BY_TEXT = {str(size): size for size in SIZES}


def number(value: Any, name: str, largest: int = LARGEST_NUMBER) -> int:
    if type(value) is not int or not 0 <= value <= largest:
        raise ValueError(f"{name} is not a number that play can reach")
    return value


def typed(value: Any, name: str, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"{name} is not as the game writes it")
    return value


def tile_or_none(value: Any) -> int:
    if number(value, "the biggest tile", 2**40) and not is_tile(value):
        raise ValueError("the biggest tile is no tile")
    return int(value)


def playable_size(size: Any) -> int:
    if type(size) is not int or size not in SIZES:
        raise ValueError("no game has a board of that size")
    return size


def sound_result(score: Any, top_tile: Any, moves: Any) -> Result:
    score, moves = number(score, "a score"), number(moves, "a count of moves")
    return Result(score, tile_or_none(top_tile), moves)


def sound_record(played: Any, won: Any, top_tile: Any, best: Any) -> Record:
    """Format 1 may count more wins than games."""
    won = number(won, "the count of wins")
    scores = {
        playable_size(SIZE_BY_TEXT.get(size)): number(score, "a best score")
        for size, score in typed(best, "the list of best scores", dict).items()
    }
    return Record(
        max(number(played, "the count of games"), won), won, tile_or_none(top_tile), scores
    )
