"""A whole save as domain values, and how one is restored over another."""

from typing import NamedTuple

from game.domain.game import Status
from game.domain.records import Diary, Record
from game.editions import EDITIONS
from game.modes import MODES, Mode, Table
from game.saves.save import Save


class Belongings(NamedTuple):
    tables: dict[str, Table]
    records: dict[str, Record]
    diary: Diary
    numbers: bool


def gather(save: Save) -> Belongings:
    tables = {key: table for key, mode in MODES.items() if (table := _table(save, mode))}
    records = {key: save.record(key) for key in EDITIONS}
    return Belongings(tables, records, save.diary, save.numbers)


def arriving(here: Belongings, brought: Belongings) -> dict[str, Table]:
    """The games that a restore puts in. An untouched deal never replaces a played game."""
    return {
        key: table
        for key, table in brought.tables.items()
        if table.game.started or key not in here.tables or not here.tables[key].game.started
    }


def restore(save: Save, brought: Belongings) -> None:
    here = gather(save)
    records = {key: here.records[key].merged(brought.records[key]) for key in EDITIONS}
    for key, table in arriving(here, brought).items():
        game = table.game
        # Past both turns, so that no tab left open can mistake this board for its own.
        turn = max(game.turn, here.tables.get(key, table).game.turn) + 1
        MODES[key].store(save, table.with_game(game._replace(turn=turn)))
        if key in records and game.started:
            records[key] = records[key].after(game, game)
    for key, record in records.items():
        save.store_record(key, record)
    save.store_diary(here.diary.merged(brought.diary))
    save.store_numbers(shown=brought.numbers)


def _table(save: Save, mode: Mode) -> Table | None:
    table = mode.find(save, {}) if mode.needs_seed and save.exists else mode.saved(save)
    return table if table and table.game.status is not Status.READY else None
