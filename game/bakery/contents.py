"""A whole save as domain values."""

from typing import NamedTuple

from game.coach.training import Training
from game.domain.calendar import Calendar
from game.domain.game import Status
from game.domain.past_games import PastGames, covering
from game.domain.records import Record
from game.editions import EDITIONS
from game.play.modes import MODES, stored_game
from game.saves.save import Save
from game.saves.saved_game import DAILY_KEY, SavedGame

# The modes that have totals.
RECORD_KEYS = (*EDITIONS, DAILY_KEY)


class SaveContents(NamedTuple):
    games: dict[str, SavedGame]
    records: dict[str, Record]
    calendar: Calendar
    past_games: PastGames
    numbers: bool
    training: Training = Training()
    # The tag of the save. Empty in a file of an old format.
    tag: str = ""
    # The games and records of a file that this server doesn't offer, and so didn't read.
    passed_over: tuple[str, ...] = ()

    def record(self, key: str) -> Record:
        """Old formats have no totals for the daily bake, and may count less than they list."""
        return covering(self.records.get(key, Record()), self.past_games, key)

    @property
    def leftovers(self) -> list[str]:
        """The keys of editions that this server doesn't offer."""
        return sorted({*self.games, *self.records} - MODES.keys())


def contents_of(save: Save) -> SaveContents:
    keys = dict.fromkeys([*MODES, *save.keys("game")])
    return SaveContents(
        games={key: saved for key in keys if (saved := _game_in(save, key))},
        records={key: save.record(key) for key in save.keys("record")},
        calendar=save.calendar,
        past_games=save.past_games,
        numbers=save.numbers,
        training=save.training,
        tag=save.tag if save.exists else "",
    )


def _game_in(save: Save, key: str) -> SavedGame | None:
    """An edition's first deal is in no cookie until it is played, but travels all the same."""
    if key in EDITIONS and save.exists:
        saved = MODES[key].find(save, {})
        return None if saved.game.status is Status.READY else saved
    return stored_game(save, MODES[key]) if key in MODES else save.game(key)
