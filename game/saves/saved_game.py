"""A game, with all that the save keeps beside it."""

from typing import NamedTuple

from game.domain.game import Game
from game.domain.opening import Opening
from game.domain.records import Result
from game.domain.rules import Rules
from game.domain.story import Story, story_of
from game.editions import EDITIONS, Edition


def first_edition() -> Edition:
    return next(iter(EDITIONS.values()))


def edition_of(opening: Opening) -> Edition:
    """Whose pictures a game wears. The first edition lends its own, but never its rules."""
    return EDITIONS.get(opening.edition) or first_edition()


def rules_of(opening: Opening) -> Rules:
    edition = EDITIONS.get(opening.edition)
    return (edition.rules if edition else Rules()).resized(opening.size)


class SavedGame(NamedTuple):
    opening: Opening
    game: Game
    # What somebody else made of the same opening.
    rival: Result | None = None
    undos: int = 0
    hints: int = 0

    @classmethod
    def deal(cls, opening: Opening, turn: int = 0, rival: Result | None = None) -> "SavedGame":
        return cls(opening, opening.deal(rules_of(opening), turn), rival)

    @property
    def edition(self) -> Edition:
        return edition_of(self.opening)

    @property
    def story(self) -> Story:
        return story_of(self.opening, self.game)

    @property
    def undo_steps(self) -> int:
        return len(self.game.history)

    def with_game(self, game: Game) -> "SavedGame":
        return self._replace(game=game)
