"""Everything that one reply has to tell."""

from enum import StrEnum
from typing import NamedTuple

from game.coach import Advice
from game.domain.game import Outcome
from game.domain.records import Bests, News
from game.editions import Tile
from game.saves.save import UnreadableSaveError
from game.saves.saved_game import SavedGame


class Notice(StrEnum):
    """Short news that doesn't stop play. Without JavaScript it travels in the address."""

    STALE = "stale"
    NO_SAVE = "no-save"
    RECORD = "record"
    BAKED = "baked"
    NO_HINT = "no-hint"


class Scene(NamedTuple):
    saved: SavedGame
    bests: Bests
    numbers: bool = False
    # None when the player only looked.
    outcome: Outcome | None = None
    is_new_deal: bool = False
    notices: tuple[Notice, ...] = ()
    # The cupcakes that the player has never baked before.
    first_baked: tuple[Tile, ...] = ()
    hint: Advice | None = None
    damage: UnreadableSaveError | None = None

    def with_news(self, news: News) -> "Scene":
        edition = self.saved.edition
        firsts = news.first_tiles
        baked = edition.cupcakes_between(firsts[0] // 2, firsts[-1]) if firsts else ()
        happened = {Notice.RECORD: news.is_record, Notice.BAKED: baked}
        return self._replace(
            bests=self.bests._replace(score=news.best),
            notices=tuple(notice for notice in happened if happened[notice]),
            first_baked=baked,
        )

    @property
    def was_refused(self) -> bool:
        return Notice.STALE in self.notices or Notice.NO_SAVE in self.notices
