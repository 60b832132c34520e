"""A way to play. A new one needs a `key`, a `name` and `find`; the rest have defaults."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from django.utils.functional import Promise

from game.coach import Advice
from game.domain.game import Game
from game.domain.records import Bests
from game.play.hints import advice_on
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from game.web import Fields, RefusalError


class NothingToPlayError(RefusalError):
    """The mode has no game until the player picks one. A visitor gets its page with a 200."""


class Mode(ABC):
    # Names its address, its routes and its place in the save.
    key: str
    name: str | Promise
    # The folder that has its page.html, _board.html and _ending.html.
    templates = "play"
    offers_hints = False
    offers_coach = False

    def read_fields(self, data: Mapping[str, Any], *, is_link: bool) -> Fields:
        """Checks the fields that say which game is meant. A link may be damaged on its way."""
        return {}

    @abstractmethod
    def find(self, save: Save, fields: Fields) -> SavedGame:
        """The saved game that the request means, or else the deal that would begin it."""

    def new_game(self, save: Save, fields: Fields, old: SavedGame, size: int) -> SavedGame:
        return SavedGame.deal(old.opening, old.game.turn + 1, old.rival)

    def asks_before_new_game(self, saved: SavedGame, fields: Fields) -> bool:
        return saved.game.has_score_to_lose

    def could_deal(self, saved: SavedGame) -> bool:
        """False for a game from a damaged save, which this mode could not play."""
        return True

    def bests(self, save: Save, saved: SavedGame) -> Bests | None:
        """The records to beat. None if the mode's games count for nothing, and aren't listed."""
        return None

    def store_records(self, save: Save, fields: Fields, before: Game, saved: SavedGame) -> None:  # noqa: B027
        """Called after every move, if there are `bests`."""

    def advise(self, saved: SavedGame, fields: Fields) -> Advice | None:
        return advice_on(saved.game.board, saved.edition)

    def link_fields(self, saved: SavedGame, fields: Fields) -> dict[str, str]:
        """What a request must carry to find this game again."""
        return {}

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        """The page's `description`, and what only this mode's templates show."""
        return {}


def stored_game(save: Save, mode: Mode) -> SavedGame | None:
    return save.game(mode.key, mode.could_deal)
