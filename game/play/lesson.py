"""What a lesson asks of a player, whether that has been done, and which moves would do it."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from game.coach.evidence import shows_habit
from game.coach.habits.habit import Habit
from game.coach.home import BOTTOM_LEFT, Home
from game.coach.plan import judge
from game.domain.board import Board, Direction
from game.domain.game import Game, Move, Status, Win, play
from game.domain.recording import Recording

Goal = Callable[[Game], bool]
Rule = Callable[[Move], bool]

# How many moves "You did it!" stays for. It also bounds what a move has to replay.
LINGER = 10
# How far a hint looks for a way through the lesson: at worst a few thousand boards.
SEARCH_DEPTH = 7
HABIT_MOVES = 3
# A new tile can force even the best move out of the corner. These moves are for winning it back.
SPARE_MOVES = 7


class Progress(StrEnum):
    OPEN = "open"
    DONE = "done"
    MISSED = "missed"
    PAST = "past"


class Standing(NamedTuple):
    progress: Progress
    # For a miss in a habit's lesson: that habit, or one that comes before it in the plan.
    broken: Habit | None = None


class Lesson(NamedTuple):
    title: str | Promise
    position: str
    # Short enough for one line under a phone's board.
    task: str | Promise
    # The route and the heading that teach it, as "tips#corner".
    place: str
    # With no goal, the task is to keep the rule and the habit for all the moves.
    goal: Goal | None = None
    moves: int = 1
    rule: Rule = lambda move: True
    # Every move must keep this and those above it, and the last board must show it.
    habit: Habit | None = None
    home: Home = BOTTOM_LEFT
    spare_moves: int = 0

    @classmethod
    def of(cls, habit: Habit, position: str, home: Home = BOTTOM_LEFT) -> "Lesson":
        words = gettext_lazy(habit.name), position, gettext_lazy(habit.rule), f"tips#{habit.id}"
        return cls(*words, moves=HABIT_MOVES, habit=habit, home=home, spare_moves=SPARE_MOVES)

    @property
    def address(self) -> str:
        route, anchor = self.place.split("#")
        return f"{reverse(route)}#{anchor}"

    @property
    def limit(self) -> int:
        return self.moves + self.spare_moves

    def standing(self, recording: Recording, board: Board) -> Standing:
        """`board` is the one on the screen, beside which the verdict will stand."""
        if len(recording.letters) > self.limit + LINGER:
            return Standing(Progress.PAST)
        standing = self._verdict(recording)
        is_outdated = standing.progress is Progress.DONE and not self._is_shown(board)
        return Standing(Progress.PAST) if is_outdated else standing

    def _verdict(self, recording: Recording) -> Standing:
        game = recording.first_game()
        for made, direction in enumerate(recording.directions, start=1):
            standing, game = self._after(game, direction, made)
            if standing.progress is not Progress.OPEN:
                return standing
        return Standing(Progress.OPEN)

    def helpful_moves(self, game: Game, made: int) -> list[Direction]:
        """Those that get the task done in the fewest spare moves, as far as a search can tell."""
        for spare_moves in range(self.spare_moves + 1):
            lesson = self._replace(spare_moves=spare_moves)
            if helpful := [way for way in Direction if lesson.allows(game, way, made)]:
                return helpful
        return []

    def allows(self, game: Game, direction: Direction, made: int) -> bool:
        """Whether the task can still be done after this move."""
        return self._helps(game, direction, made + 1, SEARCH_DEPTH)

    def _helps(self, game: Game, direction: Direction, made: int, depth: int) -> bool:
        (progress, _), game = self._after(game, direction, made)
        if progress is Progress.OPEN and depth > 1:
            return any(self._helps(game, then, made + 1, depth - 1) for then in Direction)
        return progress is not Progress.MISSED

    def _after(self, game: Game, direction: Direction, made: int) -> tuple[Standing, Game]:
        # A win on the way must not hold up the moves that follow it.
        game, moves, *_ = play(game._replace(win=Win.PAST), [direction])
        if not (moves and self.rule(moves[0])):
            return Standing(Progress.MISSED), game
        if broken := self.habit and judge(moves[0].before, direction, self.habit, self.home).broken:
            return Standing(Progress.MISSED, broken), game
        return Standing(self._progress(game, made)), game

    def _is_shown(self, board: Board) -> bool:
        return not self.habit or shows_habit(board, self.habit, self.home)

    def _progress(self, game: Game, made: int) -> Progress:
        if self.goal(game) if self.goal else made >= self.moves and self._is_shown(game.board):
            return Progress.DONE
        is_too_late = made >= self.limit or game.status is Status.OVER
        return Progress.MISSED if is_too_late else Progress.OPEN


def has_tile(tile: int) -> Goal:
    return lambda game: game.board.top_tile >= tile


def has_corner(tile: int) -> Goal:
    """The bottom left, where every picture builds."""
    return lambda game: game.board.rows[-1][0] >= tile


def has_score(points: int) -> Goal:
    return lambda game: game.score >= points


def has_room(squares: int) -> Goal:
    return lambda game: len(game.board.empty_squares) >= squares


def holds_corner(move: Move) -> bool:
    return move.slide.board.rows[-1][0] >= move.before.top_tile


def goes_left(move: Move) -> bool:
    return move.direction is Direction.LEFT
