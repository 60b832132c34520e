"""A game as the list of its moves, each with the board that the player saw."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.packed import SIZE
from game.domain.board import Board, Direction
from game.domain.game import Game, Win, play


class Step(NamedTuple):
    board: Board
    played: Direction
    # With its new tile.
    after: Board


def replay(opening: Game, directions: Sequence[Direction]) -> list[Step]:
    if opening.board.size != SIZE:
        raise ValueError(f"Only a game on a {SIZE}×{SIZE} board can be reviewed.")
    # With the win behind it, play doesn't stop there.
    outcome = play(opening._replace(win=Win.PAST), directions)
    if len(outcome.moves) < len(directions):
        raise ValueError("The game has a move that changes nothing.")
    boards = [*[move.before for move in outcome.moves], outcome.game.board]
    return list(map(Step, boards, directions, boards[1:]))
