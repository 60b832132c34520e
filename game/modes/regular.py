"""An edition's own game, at the edition's address."""

from game.domain.board import Board
from game.domain.chance import seed_from
from game.domain.game import Game, deal
from game.editions import Edition
from game.modes.mode import Bests, Fields, Mode, SavedGame
from game.saves.save import Save


class Regular(Mode):
    offers_sizes = True
    needs_seed = True

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.key, self.path, self.name = edition.key, edition.path, edition.name
        self.title, self.description = edition.title, edition.description

    def find(self, save: Save, fields: Fields) -> SavedGame:
        return self.saved(save) or SavedGame(self.edition, self._first_game(save))

    def deal(self, save: Save, fields: Fields, saved: SavedGame, size: int) -> SavedGame:
        return saved.with_game(self._dealt(save, size, saved.game.turn + 1))

    def edition_of(self, origin: str) -> Edition:
        if origin:
            raise ValueError("origin must be empty")
        return self.edition

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        record = save.record(self.key)
        return Bests(record.best(saved.game.rules.size), record.top_tile)

    def keep_records(self, save: Save, before: Game, saved: SavedGame) -> None:
        save.store_record(self.key, save.record(self.key).after(before, saved.game))

    def _first_game(self, save: Save) -> Game:
        rules = self.edition.rules
        if self.edition.deals_on_arrival:
            return self._dealt(save, rules.size, turn=0)
        return Game(rules, seed=0, board=Board.empty(rules.size))

    def _dealt(self, save: Save, size: int, turn: int) -> Game:
        seed = seed_from(f"{save.seed}:{self.key}:{turn}")
        return deal(self.edition.rules.resized(size), seed, turn)
