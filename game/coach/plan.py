"""The plan: the habits in order, and the moves that keep them.

Slide the board each way in your head. Keep the moves that do best by the first habit, of those
the best by the second, and so on. The game, the review, the lessons and the lab all use this.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.habits.alike import ALIKE
from game.coach.habits.corner import CORNER
from game.coach.habits.habit import Habit
from game.coach.habits.row import ROW
from game.coach.habits.two_moves import TWO_MOVES
from game.coach.habits.way_out import WAY_OUT
from game.coach.home import BOTTOM_LEFT, Home, choices_on
from game.coach.reasons import risk
from game.domain.board import Board, Direction
from game.domain.rules import WINNING_TILE

PLAN = (CORNER, ROW, WAY_OUT, TWO_MOVES, ALIKE)
HABITS = {habit.id: habit for habit in PLAN}


class Judgement(NamedTuple):
    # The first habit that the move broke.
    broken: Habit | None
    # Those that ruled out a move which the habits above them had left, whatever was played.
    deciding: tuple[Habit, ...]


def best_moves(
    board: Board, habits: Iterable[Habit] = PLAN, home: Home = BOTTOM_LEFT
) -> list[Direction]:
    """The moves that these habits leave on a 4 by 4 board. The plan's player makes the first."""
    choices = choices_on(board, home)
    for habit in habits:
        choices = habit.best(choices, home)
    return list(choices)


def up_to(habit: Habit) -> tuple[Habit, ...]:
    """This habit and those above it. A move keeps a habit if it is among their `best_moves`."""
    return PLAN[: PLAN.index(habit) + 1]


def judge(board: Board, played: Direction, habit: Habit, home: Home) -> Judgement:
    """Holds a move on a 4 by 4 board to this habit and those above it."""
    choices, broken, deciding = choices_on(board, home), None, []
    for each in up_to(habit):
        kept = each.best(choices, home)
        if len(kept) < len(choices):
            deciding.append(each)
        if played in choices and played not in kept:
            broken = each
        choices = kept
    return Judgement(broken, tuple(deciding))


def allowed_moves(board: Board, habit: Habit, home: Home) -> list[Direction]:
    """Those that keep the habit, and any that wins or is less likely to end the game at once."""
    keeping = best_moves(board, up_to(habit), home)
    least_risk = min([risk(board, move) for move in keeping], default=0)
    return [
        move
        for move, after in choices_on(board, home).items()
        if move in keeping
        or board.top_tile < WINNING_TILE <= after.top_tile
        or risk(board, move) < least_risk
    ]
