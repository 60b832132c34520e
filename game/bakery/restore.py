"""How a file's contents go into a save, and which of its games need the player's choice."""

from collections.abc import Collection
from typing import NamedTuple

from game.bakery.contents import RECORD_KEYS, SaveContents, contents_of
from game.domain.game import Status
from game.domain.past_games import merged
from game.domain.recording import Checkpoint, replay
from game.domain.records import Result
from game.play.modes import MODES, Mode
from game.play.modes.daily import without_future_days
from game.saves.budget import fit, has_room_for
from game.saves.listing import put_aside, store_list
from game.saves.save import Save
from game.saves.saved_game import SavedGame


class Choice(NamedTuple):
    """Two played games for one place."""

    mode: Mode
    here: SavedGame
    brought: SavedGame
    # Whether the file was downloaded from this very save, and so is older than it.
    is_own_file: bool

    @property
    def is_file_further(self) -> bool:
        return _is_further(self.brought, self.here)

    @property
    def is_here_further(self) -> bool:
        return _is_further(self.here, self.brought)

    @property
    def should_keep(self) -> bool:
        """Whether the game in this browser is preselected."""
        here, brought = self.here.game, self.brought.game
        if _continues(self.brought, self.here):
            return False
        if here.status is not Status.OVER or _continues(self.here, self.brought):
            return True
        # New game raises the turn, so a game that was given up for this one has a lower one.
        if self.is_own_file and brought.turn < here.turn:
            return True
        # A finished game is in the list already, so the file's is offered if it can go on.
        is_same_day = self.here.opening.day == self.brought.opening.day
        return not (self.is_file_further or (brought.is_under_way and is_same_day))

    @property
    def stake(self) -> str:
        """Names the game that would be lost, so that an answer can't be taken for another."""
        game = self.here.game
        return f"{self.mode.key}:{game.seed}:{game.turn}:{game.board}"


def choices(here: SaveContents, brought: SaveContents) -> list[Choice]:
    return [
        Choice(MODES[key], ours, theirs, is_own_file=here.tag == brought.tag)
        for key, theirs in brought.games.items()
        if (ours := here.games.get(key)) and ours.game.started and theirs.game.started
        if not ours.is_same_as(theirs)
    ]


def newcomers(here: SaveContents, brought: SaveContents) -> list[tuple[Mode, SavedGame]]:
    """The file's played games, for modes in which this browser has played none."""
    return [
        (MODES[key], saved)
        for key, saved in brought.games.items()
        if saved.game.started and not _is_played(here, key)
    ]


def restore(save: Save, brought: SaveContents, keep: Collection[str] = ()) -> None:
    """Raises SaveFullError, after which the save must not be written.

    It stores only what changes, since in a full save each new part costs a long game some moves.
    """
    here, places = contents_of(save), set(save.keys("game"))
    games = {
        key: _chosen(here.games.get(key), saved, is_kept=key in keep)
        for key, saved in brought.games.items()
    }
    changed = {key: saved for key, saved in games.items() if saved != here.games.get(key)}
    for key, saved in changed.items():
        if saved.game.started:
            save.store_game(key, saved)
    _restore_records(save, here, brought)
    store_list(save, merged(here.past_games, brought.past_games))
    for choice in choices(here, brought):
        _put_other_aside(save, choice, is_kept=choice.mode.key in keep)
    calendar = without_future_days(here.calendar).merged(without_future_days(brought.calendar))
    if calendar != here.calendar:
        save.store_calendar(calendar)
    if brought.numbers != here.numbers:
        save.store_numbers(shown=brought.numbers)
    if (training := here.training.merged(brought.training)) != here.training:
        save.store_training(training)
    fit(save, is_new_game=set(save.keys("game")) != places)
    for key, saved in changed.items():
        if not saved.game.started and has_room_for(save, key, saved):
            save.store_game(key, saved)


def join(save: Save, other: Save) -> None:
    """Takes in another save with nobody to ask: of two games, the one further on stays."""
    here, brought = contents_of(save), contents_of(other)
    games = {key: saved for key, saved in brought.games.items() if key in MODES}
    # A deal that nobody has played must not replace the one on the screen.
    games = {key: saved for key, saved in games.items() if saved.game.started}
    brought = brought._replace(games=games, numbers=here.numbers)
    keep = [one.mode.key for one in choices(here, brought) if _should_stay(one)]
    restore(save, brought, keep)


def _should_stay(choice: Choice) -> bool:
    here, brought = choice.here.game, choice.brought.game
    return (
        choice.is_here_further if here.is_under_way and brought.is_under_way else choice.should_keep
    )


def _chosen(here: SavedGame | None, brought: SavedGame, *, is_kept: bool) -> SavedGame:
    if here and (is_kept or not _brings_something(brought, here)):
        chosen = here
    else:
        # Past both turns, so that no tab left open can mistake this board for its own.
        turn = max(brought.game.turn, (here or brought).game.turn) + 1
        chosen = brought._replace(game=brought.game._replace(turn=turn))
    if chosen.mark is None and chosen.is_same_as(brought):
        chosen = chosen._replace(mark=brought.mark)
    return chosen


def _put_other_aside(save: Save, choice: Choice, *, is_kept: bool) -> None:
    mode, here, brought, _ = choice
    chosen, other = (here, brought) if is_kept else (brought, here)
    # An earlier stage of the chosen game is no game of its own.
    is_earlier_stage = other.game_id == chosen.game_id and _continues(chosen, other)
    if mode.bests(save, other) and not is_earlier_stage:
        put_aside(save, mode.key, other)


def _restore_records(save: Save, here: SaveContents, brought: SaveContents) -> None:
    for key in RECORD_KEYS:
        record = here.record(key).merged(brought.record(key))
        if _is_played(brought, key):
            game = brought.games[key].game
            record = record.reaching(game.rules.size, Result.of(game))
        if record != here.record(key):
            save.store_record(key, record)


def _is_further(one: SavedGame, other: SavedGame) -> bool:
    """Of two daily bakes the later day's is further on, and otherwise the longer game."""
    day, other_day = one.opening.day, other.opening.day
    if day and other_day and day != other_day:
        return day > other_day
    return (one.game.moves, one.game.score) > (other.game.moves, other.game.score)


def _brings_something(brought: SavedGame, here: SavedGame) -> bool:
    if brought.game.started and not here.game.started:
        return True
    if here.is_same_as(brought):
        return len(brought.recording.letters) > len(here.recording.letters)
    return brought.game.started or not here.game.started


def _is_played(contents: SaveContents, key: str) -> bool:
    return key in contents.games and contents.games[key].game.started


def _continues(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether the later game is known to have passed through the earlier one's board."""
    passed = map(Checkpoint.of, replay(later.recording, later.game.rules))
    return earlier.opening == later.opening and Checkpoint.of(earlier.game) in passed
