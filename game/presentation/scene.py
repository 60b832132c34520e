"""Everything that one reply has to tell."""

from enum import StrEnum
from typing import NamedTuple

from game.coach import Hint
from game.domain.game import Outcome
from game.editions import Tile
from game.modes import Bests, SavedGame
from game.saves.save import UnreadableSaveError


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
    save_tag: str = ""
    # None when the player only looked.
    outcome: Outcome | None = None
    is_new_deal: bool = False
    notices: tuple[Notice, ...] = ()
    # The cupcakes that the player has never baked before.
    first_baked: tuple[Tile, ...] = ()
    hint: Hint | None = None
    damage: UnreadableSaveError | None = None

    @property
    def was_refused(self) -> bool:
        return Notice.STALE in self.notices or Notice.NO_SAVE in self.notices
