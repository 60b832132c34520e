"""The coach in a game: choosing a habit, counting its moves, and closing a game's tally."""

from typing import NamedTuple

from django.utils import timezone

from game.coach.habits.habit import Habit
from game.coach.home import HOMES
from game.coach.lapses import habit_to_work_on
from game.coach.packed import SIZE
from game.coach.plan import HABITS
from game.coach.training import Tally, Training
from game.domain.board import Direction
from game.domain.game import Outcome, Status, Win
from game.saves.save import Save
from game.saves.saved_game import SavedGame


class Offer(NamedTuple):
    """A habit that one button takes into the next game."""

    habit: Habit
    # A place in HOMES.
    home: int


class Coach(NamedTuple):
    """What the coach makes of one game. The templates read it as `coach`."""

    # With no habit in a mode that has no coach.
    training: Training
    saved: SavedGame

    @property
    def habit(self) -> Habit | None:
        """None unless the coach is on in this game."""
        return HABITS.get(self.training.habit) if self.saved.opening.size == SIZE else None

    @property
    def broken(self) -> Habit | None:
        """By the move that led to this board."""
        tally = self._current_tally
        return HABITS.get(tally.broke) if tally else None

    @property
    def better(self) -> Direction | None:
        """On the board that Undo has brought back, after a move that broke a habit."""
        if not ((tally := self._current_tally) and tally.is_second_try):
            return None
        return self.training.better_move(self.saved.game.board)

    @property
    def verdict(self) -> Tally | None:
        """At a win or game over. A new game also shows the one before, until its first move."""
        game, tally = self.saved.game, self.saved.tally
        is_due = game.status in (Status.WON, Status.OVER) and self.is_tally_told
        return tally if is_due or not game.started else None

    @property
    def is_tally_told(self) -> bool:
        """A player who has turned the coach off hears of a rosette, and of nothing less."""
        tally = self.saved.tally
        return bool(
            tally and tally.chances and (self.training.habit == tally.habit or tally.earns_rosette)
        )

    @property
    def judged_habit(self) -> Habit | None:
        return HABITS[tally.habit] if (tally := self.verdict) else None

    @property
    def next_habit(self) -> Offer | None:
        """What a game that has earned its rosette leads to."""
        tally, habit = self.verdict, self.training.next_habit
        return Offer(habit, self.training.home) if tally and tally.earns_rosette and habit else None

    @property
    def lacking(self) -> Offer | None:
        """The habit that this game's review names. It replays the game, so ask only once."""
        is_over = self.saved.game.status is Status.OVER
        if not (lapse := is_over and habit_to_work_on(self.saved.recording)):
            return None
        return Offer(lapse.habit, HOMES.index(lapse.home))

    @property
    def _current_tally(self) -> Tally | None:
        """None if the last move was judged by another habit or corner than those now shown."""
        tally, (habit, home, *_) = self.saved.tally, self.training
        is_current = tally and (tally.habit, tally.home) == (habit, home)
        return tally if is_current and self.saved.game.started else None


def choose(save: Save, habit: str, home: int | None) -> None:
    """An empty habit turns the coach off. With no home, the player's stays."""
    training = save.training
    _store(save, training._replace(habit=habit, home=training.home if home is None else home))


def take_up(save: Save, habit: str, home: int | None) -> None:
    """Accepts an offer. A player whose coach is on has chosen a corner, and stays in it."""
    choose(save, habit, None if save.training.habit else home)


def after_moves(save: Save, before: Coach, saved: SavedGame, outcome: Outcome) -> Coach:
    """Counts the moves that led to `saved` and keeps any verdict in the save."""
    coach = before._replace(saved=saved._replace(tally=_count(save, before, outcome)))
    if verdict := coach.verdict:
        _close(save, verdict)
    return coach._replace(training=save.training) if verdict else coach


def _count(save: Save, before: Coach, outcome: Outcome) -> Tally | None:
    """The game's tally after these moves. Another habit begins a new one."""
    training, tally = before.training, before.saved.tally
    if not before.saved.game.started:
        # Any that it has is from the game before.
        tally = None
    if before.habit and not (tally and tally.habit == training.habit):
        if tally and tally.earns_rosette:
            _close(save, tally)
        tally = training.new_tally()
    return tally and tally.after_moves(outcome, training.home if before.habit else None)


def _close(save: Save, tally: Tally) -> None:
    """Keeps the game's share for next time, and any rosette."""
    _store(save, save.training.after_game(tally))


def leave(save: Save, coach: Coach) -> Tally | None:
    """For a game that is left before game over. A win or a rosette still gets its verdict."""
    game, tally = coach.saved.game, coach.saved.tally
    if not (tally and game.is_under_way and coach.is_tally_told):
        return None
    if game.win is Win.AHEAD and not tally.earns_rosette:
        return None
    _close(save, tally)
    return tally


def _store(save: Save, training: Training) -> None:
    if training != save.training:
        # Later than the last change, even if that came from a server whose clock is fast.
        now = max(int(timezone.now().timestamp()), training.changed + 1)
        save.store_training(training._replace(changed=now))
