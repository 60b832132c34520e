"""The one thing that the rest of the game asks of the coach."""

from typing import NamedTuple

from game.coach.choice import choose
from game.coach.packed import SIZE, pack
from game.coach.reasons import NameOf, explain
from game.coach.search import rate_moves
from game.domain.board import Board, Direction, legal_directions


class Hint(NamedTuple):
    direction: Direction
    # Completes a sentence that starts with the direction: "keeps the Lemon in its corner".
    reason: str


def suggest(board: Board, name_of: NameOf = str) -> Hint | None:
    """The move to make and why. None if there is no move, or the board is not 4 by 4."""
    if board.size != SIZE or not legal_directions(board):
        return None
    direction = choose(board, rate_moves(pack(board)))
    return Hint(direction, explain(board, direction, name_of))
