"""A whole save as domain values."""

from typing import NamedTuple

from game.domain.calendar import Calendar
from game.domain.game import Status
from game.domain.records import Record
from game.domain.results import Listings
from game.editions import EDITIONS
from game.play.modes import MODES, stored_game
from game.saves.save import BEST_RUN, FINISHED, Save
from game.saves.saved_game import SavedGame


class SaveContents(NamedTuple):
    games: dict[str, SavedGame]
    records: dict[str, Record]
    calendar: Calendar
    listings: Listings
    finished: SavedGame | None
    numbers: bool
    best_run: SavedGame | None = None
    # The games and records of a file that this server doesn't offer, and so didn't read.
    passed_over: tuple[str, ...] = ()

    def record(self, key: str) -> Record:
        return self.records.get(key, Record())

    @property
    def leftovers(self) -> list[str]:
        """The keys of editions that this server doesn't offer."""
        return sorted({*self.games, *self.records} - MODES.keys())


def contents_of(save: Save) -> SaveContents:
    places = dict.fromkeys([*MODES, *save.keys("game")])
    keys = [key for key in places if key not in (FINISHED, BEST_RUN)]
    return SaveContents(
        games={key: saved for key in keys if (saved := _game_in(save, key))},
        records={key: save.record(key) for key in save.keys("record")},
        calendar=save.calendar,
        listings=save.listings,
        finished=save.game(FINISHED),
        numbers=save.numbers,
        best_run=save.game(BEST_RUN),
    )


def _game_in(save: Save, key: str) -> SavedGame | None:
    """An edition's first deal is in no cookie until it is played, but travels all the same."""
    if key in EDITIONS and save.exists:
        saved = MODES[key].find(save, {})
        return None if saved.game.status is Status.READY else saved
    return stored_game(save, MODES[key]) if key in MODES else save.game(key)
