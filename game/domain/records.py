"""What is remembered from game to game: best scores, totals and the daily streak."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from game.domain.game import Game, Win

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

    def challenged_by(self, game: Game) -> tuple[Game, News]:
        known, top_tile = max(self.top_tile, LARGEST_NEW_TILE), game.board.top_tile
        firsts = tuple(2**power for power in range(known.bit_length(), top_tile.bit_length()))
        news = News(max(self.score, game.score), beats_earlier_best(game, self.score), firsts)
        return with_lead(game, self.score), news

    def are_held_by(self, game: Game) -> bool:
        return game.leading and game.score >= self.score


class Record(NamedTuple):
    """One edition's totals."""

    played: int = 0
    won: int = 0
    top_tile: int = 0
    best_by_size: Mapping[int, int] = MappingProxyType({})

    def best(self, size: int) -> int:
        return self.best_by_size.get(size, 0)

    def after(self, before: Game, game: Game) -> "Record":
        """Counts what only happens once in a game, so Undo and replay add nothing."""
        size = game.rules.size
        won = self.won + (game.win is Win.SHOWING and before.win is Win.AHEAD)
        return Record(
            # A game restored from before its win can be won again, and is then another game.
            played=max(self.played + (game.started and not before.started), won),
            won=won,
            top_tile=max(self.top_tile, game.board.top_tile),
            best_by_size={**self.best_by_size, size: max(self.best(size), game.score)},
        )

    def merged(self, other: "Record") -> "Record":
        """The higher of each figure. Adding them would count a restored game twice."""
        sizes = sorted({*self.best_by_size, *other.best_by_size})
        return Record(
            played=max(self.played, other.played),
            won=max(self.won, other.won),
            top_tile=max(self.top_tile, other.top_tile),
            best_by_size={size: max(self.best(size), other.best(size)) for size in sizes},
        )


class Diary(NamedTuple):
    """The latest day on which the daily game was played."""

    day: date = date.min
    best: int = 0
    streak: int = 0

    def best_on(self, day: date) -> int:
        return self.best if day == self.day else 0

    def streak_on(self, today: date) -> int:
        """A streak stays alive until a whole day has gone by unplayed."""
        return self.streak if (today - self.day).days <= 1 else 0

    def after(self, day: date, score: int) -> "Diary":
        match (day - self.day).days:
            case 0:
                return self._replace(best=max(self.best, score))
            case 1:
                return Diary(day, score, self.streak + 1)
            case days if days < 0:
                # Flying west, or finishing a restored game, must not cost the streak.
                return self
            case _:
                return Diary(day, score, 1)

    def merged(self, other: "Diary") -> "Diary":
        earlier, later = sorted([self, other])
        gap = (later.day - earlier.day).days
        runs_join = gap <= later.streak
        return later._replace(streak=max(later.streak, earlier.streak + gap if runs_join else 0))


def beats_earlier_best(game: Game, best: int) -> bool:
    """True once in a game, and never against a best that the same game has set."""
    return game.score > best > 0 and not game.leading


def with_lead(game: Game, best: int) -> Game:
    return game._replace(leading=True) if game.score > best else game
