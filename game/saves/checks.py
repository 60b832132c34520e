"""Checks on saved values. Each raises ValueError with a sentence that a player can be shown.

A `field` is the value's key in the save file.
"""

from typing import Any, TypeVar

from django.utils.translation import gettext as _

from game.domain.notation import LARGEST_SUM, is_tile
from game.domain.records import Record, Result
from game.domain.rules import SIZES
from game.domain.totals import Count, Totals

T = TypeVar("T")

# Far beyond any play, and small enough to print and to send back in a form.
LARGEST_NUMBER = 10**15
SIZE_BY_TEXT = {str(size): size for size in SIZES}


class WrongValueError(ValueError):
    def __init__(self, field: str) -> None:
        # Translators: about a damaged save file. field is an English key in it, such as "score".
        message = _("The value of “%(field)s” is not one that the game writes.")
        super().__init__(message % {"field": field})


def number(value: Any, field: str, largest: int = LARGEST_NUMBER) -> int:
    if type(value) is not int or not 0 <= value <= largest:
        raise WrongValueError(field)
    return value


def typed(value: Any, field: str, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise WrongValueError(field)
    return value


def tile_or_none(value: Any) -> int:
    if number(value, "top_tile", LARGEST_SUM) and not is_tile(value):
        raise WrongValueError("top_tile")
    return int(value)


def playable_size(size: Any) -> int:
    if type(size) is not int or size not in SIZES:
        raise WrongValueError("size")
    return size


def checked_result(score: Any, top_tile: Any, moves: Any) -> Result:
    return Result(number(score, "score"), tile_or_none(top_tile), number(moves, "moves"))


def checked_record(played: Any, won: Any, top_tile: Any, best: Any) -> Record:
    won = number(won, "won")
    scores = {
        playable_size(SIZE_BY_TEXT.get(size)): number(score, "best")
        for size, score in typed(best, "best", dict).items()
    }
    return Record(
        Totals(Count(played=number(played, "played"), won=won)), tile_or_none(top_tile), scores
    )
