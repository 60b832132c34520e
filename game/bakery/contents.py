"""A whole save as domain values, and how one is restored over another."""

from typing import NamedTuple

from game.domain.game import Status
from game.domain.records import Diary, Record
from game.editions import EDITIONS
from game.modes import MODES, Mode
from game.saves.save import Save
from game.saves.saved_game import SavedGame


class SaveContents(NamedTuple):
    games: dict[str, SavedGame]
    records: dict[str, Record]
    diary: Diary
    numbers: bool


def contents_of(save: Save) -> SaveContents:
    games = {key: saved for key, mode in MODES.items() if (saved := _game_in(save, mode))}
    records = {key: save.record(key) for key in EDITIONS}
    return SaveContents(games, records, save.diary, save.numbers)


def arriving(here: SaveContents, brought: SaveContents) -> dict[str, SavedGame]:
    """The games that a restore puts in. An untouched deal never replaces a played game."""
    return {
        key: saved
        for key, saved in brought.games.items()
        if saved.game.started or key not in here.games or not here.games[key].game.started
    }


def restore(save: Save, brought: SaveContents) -> None:
    here = contents_of(save)
    records = {key: here.records[key].merged(brought.records[key]) for key in EDITIONS}
    for key, saved in arriving(here, brought).items():
        game = saved.game
        # Past both turns, so that no tab left open can mistake this board for its own.
        turn = max(game.turn, here.games.get(key, saved).game.turn) + 1
        save.store_game(key, saved.with_game(game._replace(turn=turn)))
        if key in records and game.started:
            records[key] = records[key].after(game, game)
    for key, record in records.items():
        save.store_record(key, record)
    save.store_diary(here.diary.merged(brought.diary))
    save.store_numbers(shown=brought.numbers)


def _game_in(save: Save, mode: Mode) -> SavedGame | None:
    saved = mode.find(save, {}) if mode.key in EDITIONS and save.exists else mode.saved(save)
    return saved if saved and saved.game.status is not Status.READY else None
