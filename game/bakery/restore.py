"""How a file's contents go into a save, and which of its games need the player's choice."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from game.bakery.contents import SaveContents, contents_of
from game.domain.game import Status
from game.domain.records import Record
from game.domain.results import merged_results
from game.domain.story import Checkpoint, replay
from game.editions import EDITIONS
from game.play.modes import MODES, Mode
from game.play.modes.daily import without_future_days
from game.saves.budget import fit
from game.saves.save import FINISHED, Save
from game.saves.saved_game import SavedGame


class Choice(NamedTuple):
    """Two played games for one place."""

    mode: Mode
    here: SavedGame
    brought: SavedGame

    @property
    def is_file_further(self) -> bool:
        return _progress(self.brought) > _progress(self.here)

    @property
    def is_here_further(self) -> bool:
        return _progress(self.here) > _progress(self.brought)

    @property
    def should_keep(self) -> bool:
        """Yes, unless the file's game is further on, and ours is over or an earlier stage of it."""
        is_spent = self.here.game.status is Status.OVER or _carries_on(self.here, self.brought)
        return not (self.is_file_further and is_spent)


def choices(here: SaveContents, brought: SaveContents) -> list[Choice]:
    return [
        Choice(MODES[key], ours, theirs)
        for key, theirs in brought.games.items()
        if (ours := here.games.get(key)) and ours.game.started and theirs.game.started
        if not _is_same(ours, theirs)
    ]


def newcomers(here: SaveContents, brought: SaveContents) -> list[tuple[Mode, SavedGame]]:
    """The file's started games, for modes in which this browser has started none."""
    return [
        (MODES[key], saved)
        for key, saved in brought.games.items()
        if saved.game.started and not _is_played(here, key)
    ]


def restore(save: Save, brought: SaveContents, keep: Collection[str] = ()) -> None:
    """Raises SaveFullError, after which the save must not be written."""
    here = contents_of(save)
    for key, saved in brought.games.items():
        if key not in keep and _brings_something(saved, here.games.get(key)):
            # Past both turns, so that no tab left open can mistake this board for its own.
            turn = max(saved.game.turn, here.games.get(key, saved).game.turn) + 1
            save.store_game(key, saved._replace(game=saved.game._replace(turn=turn)))
    for key in EDITIONS:
        record = here.record(key).merged(brought.record(key))
        if _is_played(brought, key):
            record = record.after(brought.games[key].game, brought.games[key].game)
        if record != Record():
            save.store_record(key, record)
    past_games = merged_results(here.past_games, brought.past_games)
    if brought.finished and (not here.finished or past_games[-1:] != here.past_games[-1:]):
        save.store_game(FINISHED, brought.finished)
    save.store_past_games(past_games)
    save.store_calendar(
        without_future_days(here.calendar).merged(without_future_days(brought.calendar))
    )
    save.store_numbers(shown=brought.numbers)
    fit(save, is_new_game=True)


def join(save: Save, other: Save) -> None:
    """Takes in another save with nobody to ask: of two games, the one further on stays."""
    here, brought = contents_of(save), contents_of(other)
    games = {key: saved for key, saved in brought.games.items() if key in MODES}
    brought = brought._replace(games=games, numbers=here.numbers)
    restore(save, brought, [one.mode.key for one in choices(here, brought) if one.is_here_further])


def _brings_something(brought: SavedGame, here: SavedGame | None) -> bool:
    if not here or not here.game.started:
        return True
    if _is_same(here, brought):
        return len(brought.story.letters) > len(here.story.letters)
    return brought.game.started


def _is_same(one: SavedGame, other: SavedGame) -> bool:
    return one.opening == other.opening and Checkpoint.of(one.game) == Checkpoint.of(other.game)


def _is_played(contents: SaveContents, key: str) -> bool:
    return key in contents.games and contents.games[key].game.started


def _progress(saved: SavedGame) -> tuple[date, int, int]:
    return saved.opening.day or date.min, saved.game.moves, saved.game.score


def _carries_on(earlier: SavedGame, later: SavedGame) -> bool:
    """Whether the later game is known to have passed through the earlier one's board."""
    passed = map(Checkpoint.of, replay(later.story, later.game.rules))
    return earlier.opening == later.opening and Checkpoint.of(earlier.game) in passed
