"""The context of My bakery, and of the question before a restore."""

from typing import NamedTuple

from game.bakery.contents import SaveContents, arriving
from game.domain.records import Record
from game.domain.rules import SIZES
from game.editions import EDITIONS, Edition, Tile
from game.modes import MODES, Mode
from game.saves.saved_game import SavedGame


class Shelf(NamedTuple):
    edition: Edition
    record: Record

    @property
    def baked(self) -> list[Tile]:
        return [tile for tile in self.edition.ladder if tile.value <= self.record.top_tile]

    @property
    def unbaked(self) -> list[Tile]:
        return self.edition.ladder[len(self.baked) :]

    @property
    def top_tile(self) -> Tile | None:
        return self.edition.tile(self.record.top_tile) if self.record.top_tile else None

    @property
    def best_scores(self) -> list[tuple[int, int]]:
        """The usual size always, and the others once they have been played."""
        record, usual = self.record, self.edition.rules.size
        return [(size, record.best(size)) for size in SIZES if size == usual or record.best(size)]


class Replacement(NamedTuple):
    mode: Mode
    old: SavedGame | None
    new: SavedGame


def shelves(contents: SaveContents) -> list[Shelf]:
    return [Shelf(edition, contents.records[key]) for key, edition in EDITIONS.items()]


def replacements(here: SaveContents, brought: SaveContents) -> list[Replacement]:
    played_here = {key: saved for key, saved in here.games.items() if saved.game.started}
    return [
        Replacement(MODES[key], played_here.get(key), saved)
        for key, saved in arriving(here, brought).items()
        if saved.game.started
    ]
