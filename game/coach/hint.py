"""A hint at its shortest: one direction and one reason."""

from typing import NamedTuple

from game.coach.advice import advise
from game.coach.reasons import NameOf
from game.domain.board import Board, Direction


class Hint(NamedTuple):
    direction: Direction
    # Completes a sentence that starts with the direction: "keeps the Lemon in its corner".
    reason: str


def suggest(board: Board, name_of: NameOf = str) -> Hint | None:
    """The move to make and why. None if there is no move, or the board is not 4 by 4."""
    advice = advise(board, name_of)
    return Hint(advice.direction, advice.reason) if advice else None
