"""Simulated players, each with its habits and no other skill."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.coach.choice import choose
from game.coach.habits.habit import Habit
from game.coach.home import BOTTOM_LEFT, Home
from game.coach.packed import pack
from game.coach.plan import best_moves
from game.domain.board import Board, Direction, legal_directions, slide
from lab import compiled_search


class Situation(NamedTuple):
    """All that a player knows. The game's seed is left out."""

    board: Board
    previous: Direction | None
    dice: Random


Player = Callable[[Situation], Direction]

CLOCKWISE = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
# For the bottom left corner. Up is the fourth direction, used only when nothing else moves.
TOWARD_CORNER = (Direction.DOWN, Direction.LEFT)
CORNER_ORDER = (*TOWARD_CORNER, Direction.RIGHT, Direction.UP)
CORNER = 12


def random_moves(situation: Situation) -> Direction:
    return situation.dice.choice(legal_directions(situation.board))


def circling(situation: Situation) -> Direction:
    """Up, right, down, left and round again, passing over a direction that changes nothing."""
    start = CLOCKWISE.index(situation.previous) + 1 if situation.previous else 0
    order = CLOCKWISE[start:] + CLOCKWISE[:start]
    return min(legal_directions(situation.board), key=order.index)


def greedy(situation: Situation) -> Direction:
    """The move that makes the biggest tile by a merge, at random among equals."""
    moves = legal_directions(situation.board)
    situation.dice.shuffle(moves)
    return max(moves, key=lambda move: _biggest_merge(situation.board, move))


def corner(situation: Situation) -> Direction:
    """Down if that moves, otherwise left, otherwise right."""
    return min(legal_directions(situation.board), key=CORNER_ORDER.index)


def corner_space(situation: Situation) -> Direction:
    """Of the corner player's directions, the one that leaves most squares empty.

    Right is among them only when it would leave the corner tile where it is, or as a last resort.
    """
    board = situation.board
    moves = [move for move in CORNER_ORDER if move in legal_directions(board)]
    tidy = [move for move in moves if move in TOWARD_CORNER or _is_safe_right(board, move)]
    return max(tidy or moves[:1], key=lambda move: len(slide(board, move).merges))


def following(habits: Sequence[Habit], home: Home = BOTTOM_LEFT, slips: float = 0) -> Player:
    """Keeps these habits of the plan, except that a share `slips` of its moves are random."""

    def player(situation: Situation) -> Direction:
        if slips and situation.dice.random() < slips:
            return random_moves(situation)
        return best_moves(situation.board, habits, home)[0]

    return player


def coach(situation: Situation) -> Direction:
    """Follows the hint: the compiled search rates the moves, and the coach's own code chooses."""
    return choose(situation.board, compiled_search.rate_moves(pack(situation.board)))


def _biggest_merge(board: Board, move: Direction) -> int:
    slid = slide(board, move)
    return max([slid.board.cells[square] for square in slid.merges], default=0)


def _is_safe_right(board: Board, move: Direction) -> bool:
    return move is Direction.RIGHT and slide(board, move).targets[CORNER] == CORNER
