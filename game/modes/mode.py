"""What a mode says: an address, a place in the save, how it deals, and what it keeps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from game import coach
from game.domain.game import Game
from game.editions import CLASSIC, Edition
from game.saves.save import Save

Fields = Mapping[str, Any]


class SavedGame(NamedTuple):
    """A game as it is laid before the player."""

    edition: Edition
    game: Game
    # What the game was dealt from, in the mode's own words. It is saved with the game.
    origin: str = ""

    def with_game(self, game: Game) -> "SavedGame":
        return SavedGame(self.edition, game, self.origin)


class Bests(NamedTuple):
    """The records that a game is played against."""

    score: int = 0
    top_tile: int = 0


class NothingToPlayError(Exception):
    """The mode has no game to show until the player picks one."""


class Mode(ABC):
    # Names its routes and its place in the save.
    key: str
    path: str
    name: str
    title: str
    description: str
    page_template = "play/page.html"
    board_template = "play/_board.html"
    keeps_records = True
    offers_hints = True
    offers_sizes = False
    offers_sharing = False
    # Whether its deals depend on the seed in the player's save.
    needs_seed = False

    @abstractmethod
    def find(self, save: Save, fields: Fields) -> SavedGame:
        """The saved game that the request means, or else the deal that would begin it."""

    @abstractmethod
    def deal(self, save: Save, fields: Fields, saved: SavedGame, size: int) -> SavedGame:
        """The game that New game puts in the place of this one."""

    def edition_of(self, origin: str) -> Edition:
        """Raises ValueError for an origin that this mode never writes."""
        return CLASSIC

    def saved(self, save: Save) -> SavedGame | None:
        found = save.origin(self.key, lambda origin: (self.edition_of(origin), origin))
        if not found:
            return None
        edition, origin = found
        game = save.game(self.key, edition.rules)
        return SavedGame(edition, game, origin) if game else None

    def store(self, save: Save, saved: SavedGame) -> None:
        save.store_game(self.key, saved.game, saved.origin)

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        return Bests()

    def keep_records(self, save: Save, before: Game, saved: SavedGame) -> None:  # noqa: B027
        """Called after every move."""

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        """What a request must carry to find this game again."""
        return {}

    def details(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        """What only this mode's templates show."""
        return {}

    @property
    def address(self) -> str:
        """The game's own address. Its actions lie directly below it."""
        return reverse(f"{self.key}:page")

    def link(self, saved: SavedGame, **query: object) -> str:
        search = urlencode(self.link_fields(saved) | query, doseq=True, safe=",/")
        return f"{self.address}?{search}" if search else self.address

    def can_hint(self, game: Game) -> bool:
        return self.offers_hints and game.rules.size == coach.SIZE
