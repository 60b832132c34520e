"""How a file's contents go into a save, and which of its games need the player's choice."""

from collections.abc import Collection
from typing import NamedTuple

from game.bakery.contents import SaveContents, contents_of
from game.domain.game import Status
from game.domain.recording import Checkpoint, replay
from game.domain.results import merged_listings
from game.editions import EDITIONS
from game.play.modes import CHALLENGE, MODES, Mode, stored_game
from game.play.modes.daily import without_future_days
from game.saves.budget import fit, has_room_for
from game.saves.save import BEST_RUN, FINISHED, Save
from game.saves.saved_game import SavedGame


class Choice(NamedTuple):
    """Two played games for one place."""

    mode: Mode
    here: SavedGame
    brought: SavedGame

    @property
    def is_file_further(self) -> bool:
        return _is_further(self.brought, self.here)

    @property
    def is_here_further(self) -> bool:
        return _is_further(self.here, self.brought)

    @property
    def should_keep(self) -> bool:
        """Yes, unless the file's game is further on, and ours is over or an earlier stage of it."""
        # New game carries the turn on, so a game that was given up for ours has a lower one.
        here, is_newer = self.here.game, self.brought.game.turn > self.here.game.turn
        is_spent = (here.status is Status.OVER and is_newer) or _carries_on(self.here, self.brought)
        return not (self.is_file_further and is_spent)

    @property
    def stake(self) -> str:
        """Names the game that would be lost, so that an answer can't be taken for another."""
        game = self.here.game
        return f"{self.mode.key}:{game.seed}:{game.turn}:{game.board}"


def choices(here: SaveContents, brought: SaveContents) -> list[Choice]:
    return [
        Choice(MODES[key], ours, theirs)
        for key, theirs in brought.games.items()
        if (ours := here.games.get(key)) and ours.is_played and theirs.is_played
        if not ours.is_same_as(theirs)
    ]


def newcomers(here: SaveContents, brought: SaveContents) -> list[tuple[Mode, SavedGame]]:
    """The file's played games, for modes in which this browser has played none."""
    return [
        (MODES[key], saved)
        for key, saved in brought.games.items()
        if saved.is_played and not _is_played(here, key)
    ]


def restore(save: Save, brought: SaveContents, keep: Collection[str] = ()) -> None:
    """Raises SaveFullError, after which the save must not be written.

    It stores only what changes, since in a full save each new part costs a long game some moves.
    """
    here, places = contents_of(save), set(save.keys("game"))
    games = {
        key: _chosen(here.games.get(key), _marked(saved, here.finished), is_kept=key in keep)
        for key, saved in brought.games.items()
    }
    changed = {key: saved for key, saved in games.items() if saved != here.games.get(key)}
    for key, saved in changed.items():
        if saved.is_played:
            save.store_game(key, saved)
    _restore_records(save, here, brought)
    _restore_results(save, here, brought)
    _restore_best_run(save, here.best_run, brought.best_run)
    calendar = without_future_days(here.calendar).merged(without_future_days(brought.calendar))
    if calendar != here.calendar:
        save.store_calendar(calendar)
    if brought.numbers != here.numbers:
        save.store_numbers(shown=brought.numbers)
    fit(save, is_new_game=set(save.keys("game")) != places)
    for key, saved in changed.items():
        if not saved.is_played and has_room_for(save, key, saved):
            save.store_game(key, saved)


def join(save: Save, other: Save) -> None:
    """Takes in another save with nobody to ask: of two games, the one further on stays."""
    here, brought = contents_of(save), contents_of(other)
    games = {key: saved for key, saved in brought.games.items() if key in MODES}
    brought = brought._replace(games=games, numbers=here.numbers)
    restore(save, brought, [one.mode.key for one in choices(here, brought) if one.is_here_further])


def _is_further(one: SavedGame, other: SavedGame) -> bool:
    """Of two daily bakes the later day's is further on, and otherwise the longer game."""
    day, other_day = one.opening.day, other.opening.day
    if day and other_day and day != other_day:
        return day > other_day
    return (one.game.moves, one.game.score) > (other.game.moves, other.game.score)


def _marked(brought: SavedGame, finished: SavedGame | None) -> SavedGame:
    """If this browser listed the file's game at an earlier move, it keeps that entry's mark."""
    is_listed = finished and not brought.opening.day and _carries_on(finished, brought)
    return brought._replace(mark=finished.mark) if finished and is_listed else brought


def _chosen(here: SavedGame | None, brought: SavedGame, *, is_kept: bool) -> SavedGame:
    if here and (is_kept or not _brings_something(brought, here)):
        chosen = here
    else:
        # Past both turns, so that no tab left open can mistake this board for its own.
        turn = max(brought.game.turn, (here or brought).game.turn) + 1
        chosen = brought._replace(game=brought.game._replace(turn=turn))
    if chosen.mark is None and chosen.is_same_as(brought):
        chosen = chosen._replace(mark=brought.mark)
    tries = [one.best_try for one in (here, brought) if one and one.opening == chosen.opening]
    return chosen._replace(best_try=max(filter(None, tries), default=None))


def _restore_records(save: Save, here: SaveContents, brought: SaveContents) -> None:
    for key in EDITIONS:
        record = here.record(key).merged(brought.record(key))
        if _is_played(brought, key):
            record = record.after(brought.games[key].game, brought.games[key].game)
        if record != here.record(key):
            save.store_record(key, record)


def _restore_results(save: Save, here: SaveContents, brought: SaveContents) -> None:
    listings = merged_listings(here.listings, brought.listings)
    if listings != here.listings:
        save.store_listings(listings)
    ours, theirs = here.finished, brought.finished
    if theirs and (not ours or listings[-1:] != here.listings[-1:] or _tells_more(theirs, ours)):
        save.store_game(FINISHED, theirs)


def _restore_best_run(save: Save, ours: SavedGame | None, theirs: SavedGame | None) -> None:
    challenge = stored_game(save, CHALLENGE)

    def worth(run: SavedGame) -> tuple[bool, int]:
        return bool(challenge and run.opening == challenge.opening), run.game.score

    if theirs and (not ours or worth(theirs) > worth(ours)):
        save.store_game(BEST_RUN, theirs)


def _brings_something(brought: SavedGame, here: SavedGame) -> bool:
    if brought.is_played and not here.is_played:
        return True
    if here.is_same_as(brought):
        return _tells_more(brought, here)
    return brought.is_played or not here.is_played


def _tells_more(one: SavedGame, other: SavedGame) -> bool:
    """Whether it is the same game, with more of its first moves."""
    return one.is_same_as(other) and len(one.recording.letters) > len(other.recording.letters)


def _is_played(contents: SaveContents, key: str) -> bool:
    return key in contents.games and contents.games[key].is_played


def _carries_on(earlier: SavedGame, later: SavedGame) -> bool:
    """Whether the later game is known to have passed through the earlier one's board."""
    passed = map(Checkpoint.of, replay(later.recording, later.game.rules))
    return earlier.opening == later.opening and Checkpoint.of(earlier.game) in passed
