"""Everything that one reply has to tell. The templates of a game read it as `scene`."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from game.coach import SIZE, Advice
from game.coach.training import Training
from game.domain.game import Game, Outcome, Status, Win
from game.domain.records import Bests
from game.editions import Edition, Tile
from game.play import speech
from game.play.coaching import Coach
from game.play.modes import Mode
from game.saves.saved_game import SavedGame
from game.words import translated


class Notice(StrEnum):
    """Short news that doesn't stop play. Without JavaScript it travels in the address."""

    STALE = "stale"
    NO_SAVE = "no-save"
    RECORD = "record"
    BAKED = "baked"
    NO_HINT = "no-hint"


class Scene(NamedTuple):
    mode: Mode
    # The game as the request found it, and as it is now.
    loaded: SavedGame
    saved: SavedGame
    # None in practice, which leaves no record.
    bests: Bests | None
    numbers: bool = False
    training: Training = Training()
    # None when the player only looked.
    outcome: Outcome | None = None
    is_new_deal: bool = False
    notices: tuple[Notice, ...] = ()
    # The cupcakes that the player has never baked before.
    first_baked: tuple[Tile, ...] = ()
    hint: Advice | None = None

    def after(self, outcome: Outcome) -> "Scene":
        return self._replace(saved=self.saved.after(outcome), outcome=outcome)

    def with_news(self, bests: Bests) -> "Scene":
        """Announces a new best score, and any cupcake baked for the first time."""
        game, news = bests.challenged_by(self.game)
        firsts = news.first_tiles
        baked = self.edition.cupcakes_between(firsts[0] // 2, firsts[-1]) if firsts else ()
        happened = {Notice.RECORD: news.is_record, Notice.BAKED: baked}
        return self._replace(
            saved=self.saved._replace(game=game),
            bests=bests._replace(score=news.best),
            notices=tuple(notice for notice in happened if happened[notice]),
            first_baked=baked,
        )

    def with_notices_named(self, names: Collection[str]) -> "Scene":
        notices = tuple(notice for notice in Notice if notice in names)
        top = self.game.board.top_tile if Notice.BAKED in notices else 0
        baked = self.edition.cupcakes_between(top // 2, top)
        return self._replace(notices=notices, first_baked=baked)

    @property
    def is_stale(self) -> bool:
        """Whether the request was meant for another board, and so changes nothing."""
        return Notice.STALE in self.notices or Notice.NO_SAVE in self.notices

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def coach(self) -> Coach:
        return Coach(self.training, self.saved)

    @property
    def edition(self) -> Edition:
        return translated(self.saved.edition)

    @property
    def best_score(self) -> int:
        return self.bests.score if self.bests else 0

    @property
    def size(self) -> int:
        return self.game.rules.size

    @property
    def status(self) -> str:
        return self.game.status.value

    @property
    def is_ending(self) -> bool:
        return self.status in (Status.WON.value, Status.OVER.value)

    @property
    def can_hint(self) -> bool:
        return self.mode.offers_hints and self.size == SIZE and self.game.status is Status.PLAYING

    @property
    def needs_cue(self) -> bool:
        """Whether the player may not know yet how to slide. A second try has moves behind it."""
        has_played = self.game.started or self.game.moves or self.best_score
        return not (has_played or self.hint) and self.status == Status.PLAYING.value

    @property
    def holds_record(self) -> bool:
        return bool(self.bests and self.bests.are_held_by(self.game))

    @property
    def has_just_won(self) -> bool:
        return self.game.win is Win.SHOWING

    @property
    def prize(self) -> Tile:
        """The winning tile, which on 3×3 is smaller than the edition's."""
        return self.edition.tile(self.game.rules.winning_tile)

    @property
    def top_tile(self) -> Tile:
        return self.edition.tile(self.game.board.top_tile or self.game.rules.winning_tile)

    @property
    def speech(self) -> str:
        if self.hint:
            return speech.of_hint(self.hint)
        if self.is_new_deal:
            return speech.of_deal(self.size)
        return speech.of_outcome(self.edition, self.outcome) if self.outcome else ""
