"""Working on one habit: what a coached game counts, and what the player has earned."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from game.coach.habits.habit import Habit
from game.coach.home import HOMES, Home
from game.coach.plan import HABITS, PLAN, allowed_moves, best_moves, judge
from game.coach.reasons import risk
from game.domain.board import Board, Direction
from game.domain.game import Move, Outcome

# What a game needs for a rosette.
FEWEST_MOVES = 100
FEWEST_CHANCES = 10
LEAST_SHARE = 90


class Grade(StrEnum):
    """How one move counts. A chance is a move on which the habit decided something."""

    UNCOACHED = "0"
    NO_CHANCE = "1"
    KEPT = "2"
    MISSED = "3"
    # It broke an earlier habit, and was no chance for this one.
    BROKE_EARLIER = "4"


class Tally(NamedTuple):
    """One game's coached moves for one habit. Moves that were undone are not among them."""

    habit: str
    # The place in HOMES by which the latest move was judged.
    home: int = 0
    # The share of the game before, for comparison.
    last_time: int | None = None
    moves: int = 0
    chances: int = 0
    kept: int = 0
    # The grade of each move that Undo can still take back, the newest last.
    grades: str = ""
    # The habit that the latest move broke.
    broke: str = ""
    # Whether Undo has just taken back a move that broke one.
    is_second_try: bool = False

    @property
    def share(self) -> int | None:
        """In percent. Rounded down, so that 90 always means nine times in ten."""
        return 100 * self.kept // self.chances if self.chances else None

    @property
    def earns_rosette(self) -> bool:
        is_long_enough = self.moves >= FEWEST_MOVES and self.chances >= FEWEST_CHANCES
        return is_long_enough and (self.share or 0) >= LEAST_SHARE

    @property
    def is_only_too_short(self) -> bool:
        return (self.share or 0) >= LEAST_SHARE and not self.earns_rosette

    def after_moves(self, outcome: Outcome, home: int | None) -> "Tally":
        """`home` is None while the coach is off."""
        grades, broken = "", None
        for move in outcome.moves:
            if home is None:
                grades += Grade.UNCOACHED
                continue
            grade, broken = _grade(move, HABITS[self.habit], HOMES[home])
            grades += grade
        undoable, _ = _split(self.grades + grades, len(outcome.game.history))
        return self._counting(grades, 1)._replace(
            home=self.home if home is None else home,
            grades=undoable.lstrip(Grade.UNCOACHED),
            broke=broken.id if broken else "",
            is_second_try=False,
        )

    def after_undo(self, steps: int) -> "Tally":
        undone, earlier = _split(self.grades, steps)
        was_break = len(undone) == steps and undone[0] in (Grade.MISSED, Grade.BROKE_EARLIER)
        return self._counting(undone, -1)._replace(
            grades=earlier, broke="", is_second_try=was_break
        )

    def _counting(self, grades: str, sign: int) -> "Tally":
        kept, missed = grades.count(Grade.KEPT), grades.count(Grade.MISSED)
        return self._replace(
            moves=self.moves + sign * (len(grades) - grades.count(Grade.UNCOACHED)),
            chances=self.chances + sign * (kept + missed),
            kept=self.kept + sign * kept,
        )


def _grade(move: Move, habit: Habit, home: Home) -> tuple[Grade, Habit | None]:
    """With the habit that the move broke."""
    broken, deciding = judge(move.before, move.direction, habit, home)
    if broken and move.direction in allowed_moves(move.before, habit, home):
        return Grade.NO_CHANCE, None
    if habit in deciding:
        return Grade.MISSED if broken else Grade.KEPT, broken
    return Grade.BROKE_EARLIER if broken else Grade.NO_CHANCE, broken


def _split(grades: str, latest: int) -> tuple[str, str]:
    """That many of the latest, and those before them."""
    at = max(len(grades) - latest, 0)
    return grades[at:], grades[:at]


class Training(NamedTuple):
    """What the coach knows of a player. Habits are named by their ids."""

    # Empty while the coach is off.
    habit: str = ""
    # A place in HOMES.
    home: int = 0
    rosettes: frozenset[str] = frozenset()
    # For each habit, the share of the latest game that worked on it.
    shares: Mapping[str, int] = {}
    # In seconds since 1970, so that a restore can tell which side is newer.
    changed: int = 0

    @property
    def next_habit(self) -> Habit | None:
        """The one that follows the last rosette in the plan's order."""
        earned = [place for place, habit in enumerate(PLAN, start=1) if habit.id in self.rosettes]
        return next(iter(PLAN[max(earned, default=0) :]), None)

    @property
    def next_rosette(self) -> Habit | None:
        """The next habit or, at the plan's end, the first that was passed over."""
        return self.next_habit or next((one for one in PLAN if one.id not in self.rosettes), None)

    def new_tally(self) -> Tally:
        return Tally(self.habit, self.home, self.shares.get(self.habit))

    def allowed_moves(self, board: Board) -> list[Direction]:
        return allowed_moves(board, HABITS[self.habit], HOMES[self.home])

    def better_move(self, board: Board) -> Direction | None:
        """The whole plan's move, unless an allowed one is safer."""
        moves = [*best_moves(board, PLAN, HOMES[self.home]), *self.allowed_moves(board)]
        return min(moves, key=lambda move: risk(board, move), default=None)

    def after_game(self, tally: Tally) -> "Training":
        if tally.share is None:
            return self
        return self._replace(
            rosettes=self.rosettes | {tally.habit} if tally.earns_rosette else self.rosettes,
            shares={**self.shares, tally.habit: tally.share},
        )

    def merged(self, other: "Training") -> "Training":
        """Every rosette of both. The newer side says whether the coach is on, and for what."""
        older, newer = sorted([other, self], key=lambda training: training.changed)
        return newer._replace(
            rosettes=older.rosettes | newer.rosettes, shares={**older.shares, **newer.shares}
        )
