"""The plan: the habits in order, and the moves that keep them.

Slide the board each way in your head. Keep the moves that do best by the first habit, of those
the best by the second, and so on. The simulated players, the review and the lessons all use this.
"""

from collections.abc import Iterable

from game.coach.habits.alike import ALIKE
from game.coach.habits.corner import CORNER
from game.coach.habits.habit import Habit
from game.coach.habits.row import ROW
from game.coach.habits.two_moves import TWO_MOVES
from game.coach.habits.way_out import WAY_OUT
from game.coach.home import BOTTOM_LEFT, Home, choices_on
from game.domain.board import Board, Direction

PLAN = (CORNER, ROW, WAY_OUT, TWO_MOVES, ALIKE)
HABITS = {habit.id: habit for habit in PLAN}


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
