"""What is remembered from game to game: best scores and totals."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.domain.game import Game, Win
from game.domain.totals import Totals

# Chance deals the tiles up to this one, so seeing them is no feat.
LARGEST_NEW_TILE = 4


class Result(NamedTuple):
    """What a game came to."""

    score: int
    top_tile: int
    moves: int

    @classmethod
    def of(cls, game: Game) -> "Result":
        return cls(game.score, game.board.top_tile, game.moves)


class News(NamedTuple):
    """What a move has done for the first time."""

    best: int
    is_record: bool
    first_tiles: tuple[int, ...]


class Bests(NamedTuple):
    """The records that a game is played against."""

    score: int = 0
    top_tile: int = 0
    # False for a challenge's best try, which is shown but not celebrated.
    are_announced: bool = True

    def challenged_by(self, game: Game) -> tuple[Game, News]:
        known, top_tile = max(self.top_tile, LARGEST_NEW_TILE), game.board.top_tile
        firsts = tuple(2**power for power in range(known.bit_length(), top_tile.bit_length()))
        news = News(max(self.score, game.score), beats_earlier_best(game, self.score), firsts)
        return with_lead(game, self.score), news

    def are_held_by(self, game: Game) -> bool:
        return game.leading and game.score >= self.score


class Record(NamedTuple):
    """The totals and bests of one edition, or of the daily bake."""

    totals: Totals = Totals()
    top_tile: int = 0
    best_by_size: Mapping[int, int] = MappingProxyType({})

    def best(self, size: int) -> int:
        return self.best_by_size.get(size, 0)

    def reaching(self, size: int, result: Result) -> "Record":
        best_by_size = {**self.best_by_size, size: max(self.best(size), result.score)}
        return Record(self.totals, max(self.top_tile, result.top_tile), best_by_size)

    def after(self, before: Game, game: Game, browser: int, now: int) -> "Record":
        """Counts what only happens once in a game, so Undo and the same move add nothing."""
        begun = game.started and not before.started
        won = game.win is Win.SHOWING and before.win is Win.AHEAD
        totals = self.totals.plus(begun, won, browser, now) if begun or won else self.totals
        return self._replace(totals=totals).reaching(game.rules.size, Result.of(game))

    def merged(self, other: "Record") -> "Record":
        sizes = sorted({*self.best_by_size, *other.best_by_size})
        return Record(
            totals=self.totals.merged(other.totals),
            top_tile=max(self.top_tile, other.top_tile),
            best_by_size={size: max(self.best(size), other.best(size)) for size in sizes},
        )


def beats_earlier_best(game: Game, best: int) -> bool:
    """True once in a game, and never against a best that the same game has set."""
    return game.score > best > 0 and not game.leading


def with_lead(game: Game, best: int) -> Game:
    return game._replace(leading=True) if game.score > best else game
