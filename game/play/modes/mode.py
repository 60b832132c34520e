"""What a mode says: its address, which opening a request means, and what records it keeps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils.functional import Promise

from game import coach
from game.domain.game import Game
from game.domain.records import Bests
from game.editions import FIRST
from game.play.hints import advice_on
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from game.web import Fields, RefusalError, checked
from game.words import translated


class NothingToPlayError(RefusalError):
    """The mode has no game until the player picks one. A visitor gets its page with a 200."""


class Mode(ABC):
    # Names its address, its routes and its place in the save.
    key: str
    name: str | Promise
    description: str | Promise
    # The fields that say which game a request means.
    form_class: type[forms.Form] = forms.Form
    page_template = "play/page.html"
    board_template = "play/_board.html"
    ending_template = "play/_ending.html"
    keeps_records = False
    offers_hints = False
    offers_sizes = False
    offers_sharing = False

    @abstractmethod
    def find(self, save: Save, fields: Fields) -> SavedGame:
        """The saved game that the request means, or else the deal that would begin it."""

    def new_game(self, save: Save, fields: Fields, old: SavedGame, size: int) -> SavedGame:
        return SavedGame.deal(old.opening, old.game.turn + 1, old.rival)

    def abandon(self, save: Save, saved: SavedGame) -> None:
        """Games are listed at game over. A won game that is left before then is listed here."""
        if self.keeps_records and saved.is_unfinished_win:
            save.list_past_game(saved)

    def store(self, save: Save, saved: SavedGame) -> None:
        save.store_game(self.key, saved)

    def advise(self, saved: SavedGame, fields: Fields) -> coach.Advice | None:
        return advice_on(saved.game.board, saved.edition)

    def clean(self, data: Mapping[str, Any]) -> Fields:
        """Gives the `fields` that the other methods take."""
        return checked(self.form_class(data))

    def mend(self, query: Mapping[str, Any]) -> Mapping[str, Any]:
        """Comes before `clean` for a GET, whose link may have been damaged on its way."""
        return query

    def could_deal(self, saved: SavedGame) -> bool:
        """False for a game from a damaged save, which this mode would choke on."""
        return True

    def progress(self, saved: SavedGame) -> tuple[int, ...]:
        """Of two games of this mode, the one with more is further on."""
        return saved.game.moves, saved.game.score

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        return Bests()

    def store_records(  # noqa: B027
        self, save: Save, fields: Fields, before: Game, saved: SavedGame
    ) -> None:
        """Called after every move, in a mode that keeps records."""

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        """What a request must carry to find this game again."""
        return {}

    def carried(self, fields: Fields) -> dict[str, str]:
        """What the link said that the save doesn't hold, and so each request must say again."""
        return {}

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        """What only this mode's templates show."""
        return {}

    def saved(self, save: Save) -> SavedGame | None:
        return save.game(self.key, self.could_deal)

    @property
    def path(self) -> str:
        return f"{self.key}/"

    @property
    def title(self) -> str:
        return f"{self.name} · {translated(FIRST).title}"

    @property
    def address(self) -> str:
        return reverse(f"{self.key}:page")

    @property
    def own_address(self) -> str:
        """Where a page posts to. `/` would mean another game once the host reorders editions."""
        return f"{reverse('home')}{self.key}/"

    def link(self, saved: SavedGame, **query: object) -> str:
        search = urlencode(self.link_fields(saved) | query, doseq=True, safe=",/")
        return f"{self.address}?{search}" if search else self.address

    def can_hint(self, game: Game) -> bool:
        return self.offers_hints and game.rules.size == coach.SIZE
