"""What a game was dealt from. The same opening and moves always give the same game."""

from datetime import date
from typing import NamedTuple

from game.domain.board import Board
from game.domain.game import Game, deal, set_up
from game.domain.rules import Rules


class Opening(NamedTuple):
    # An edition's key. Empty means the usual rules, in the pictures of the site's first edition.
    edition: str
    seed: int
    size: int = Rules().size
    # The board to start from, of that size. Without one, the seed deals two tiles.
    position: Board | None = None
    # Set for a daily bake.
    day: date | None = None

    def deal(self, rules: Rules, turn: int = 0) -> Game:
        if self.position:
            return set_up(rules, self.seed, self.position, turn)
        return deal(rules.resized(self.size), self.seed, turn)
