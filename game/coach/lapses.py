"""Which habit of the plan a game lacks, and which of its moves broke one. No search is needed."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.coach.habits.corner import CORNER
from game.coach.habits.habit import Habit
from game.coach.home import Home
from game.coach.likely_home import likely_home, steps_at_home, usual_home
from game.coach.packed import SIZE
from game.coach.plan import PLAN, judge
from game.domain.board import Board, Direction, is_stuck
from game.domain.recording import Recording, replay
from game.domain.rules import WINNING_TILE

# More than any game that is lost short of 2048 will have, in practice.
LATEST_MOVES = 1500
# Fewer moves break no habit often enough, however careless they are.
MOVES_TO_JUDGE = 50
# A habit is missing if it is broken at least 3 times, and in 10% of the moves where it mattered.
FEWEST_BREAKS = 3
LEAST_PERCENT_BROKEN = 10


class Break(NamedTuple):
    """A move that broke a habit, and none above it."""

    habit: Habit
    # How many of the directions given came before it.
    step: int
    board: Board
    played: Direction


class Lapse(NamedTuple):
    """A habit that a game lacks."""

    habit: Habit
    home: Home


class Conduct(NamedTuple):
    """How a game's moves compare with the plan."""

    home: Home
    breaks: list[Break]
    # With no habit missing, the breaks are only slips.
    missing: Habit | None

    @property
    def lapse(self) -> Lapse | None:
        return Lapse(self.missing, self.home) if self.missing else None


def habit_to_work_on(recording: Recording) -> Lapse | None:
    """The habit that this game's review names, if it names one."""
    if recording.opening.size != SIZE:
        return None
    conduct = conduct_in_loss(recording, [game.board for game in replay(recording)])
    return conduct.lapse if conduct else None


def conduct_in_loss(recording: Recording, boards: Sequence[Board]) -> Conduct | None:
    """None unless the game was lost short of 2048, and enough of it is left to judge.

    `boards` has the 4 by 4 board at the start and after each move.
    """
    is_lost = is_stuck(boards[-1]) and boards[-1].top_tile < WINNING_TILE
    if not is_lost or (recording.start and len(recording.letters) < MOVES_TO_JUDGE):
        return None
    return conduct_of(boards, recording.directions)


def conduct_of(boards: Sequence[Board], directions: Sequence[Direction]) -> Conduct:
    """`boards` holds the 4 by 4 board before each of the directions."""
    moves = list(zip(boards, directions, strict=False))[-LATEST_MOVES:]
    skipped, chosen_home = len(directions) - len(moves), likely_home(moves)
    home = chosen_home or usual_home(moves)
    breaks, chances = [], Counter[Habit]()
    for step in steps_at_home(moves, home):
        broken, deciding = judge(*moves[step], PLAN[-1], home)
        if broken:
            breaks.append(Break(broken, skipped + step, *moves[step]))
        # A move that has broken one habit says nothing about those after it.
        chances.update(deciding[: deciding.index(broken) + 1] if broken else deciding)
    missing = [
        habit
        for habit, count in Counter(each.habit for each in breaks).items()
        if count >= FEWEST_BREAKS and 100 * count >= LEAST_PERCENT_BROKEN * chances[habit]
    ]
    # A player with no home may never bring the biggest tile near enough a corner to lose it.
    if missing and not chosen_home:
        return Conduct(home, breaks, CORNER)
    return Conduct(home, breaks, min(missing, key=lambda habit: habit.rank, default=None))
