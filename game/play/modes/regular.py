"""An edition's own game, at the edition's address."""

from django.utils.functional import lazy

from game.domain.board import Board
from game.domain.game import Game
from game.domain.opening import Opening
from game.domain.records import Bests
from game.domain.rules import SIZES
from game.editions import Edition
from game.play.modes.mode import Mode, stored_game
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from game.web import Fields
from game.words import translated


class Regular(Mode):
    offers_hints = True
    offers_coach = True

    def __init__(self, edition: Edition) -> None:
        self.edition, self.key = edition, edition.key
        self.name = lazy(lambda: translated(edition).name, str)()

    def find(self, save: Save, fields: Fields) -> SavedGame:
        if saved := stored_game(save, self):
            return saved
        size = self.edition.rules.size
        first = self._deal(save, size, turn=0)
        if self.edition.deals_on_arrival:
            return first
        return first._replace(game=first.game._replace(board=Board.empty(size)))

    def new_game(self, save: Save, fields: Fields, old: SavedGame, size: int) -> SavedGame:
        return self._deal(save, size, old.game.turn + 1)

    def could_deal(self, saved: SavedGame) -> bool:
        return saved.opening.edition == self.key

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        record = save.record(self.key)
        return Bests(record.best(saved.opening.size), record.top_tile)

    def store_records(self, save: Save, fields: Fields, before: Game, saved: SavedGame) -> None:
        save.count_move(self.key, before, saved.game)

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        edition = translated(self.edition)
        return {"title": edition.title, "description": edition.description, "sizes": SIZES}

    def _deal(self, save: Save, size: int, turn: int) -> SavedGame:
        return SavedGame.deal(Opening(self.key, save.seed_for(self.key, turn), size), turn)
