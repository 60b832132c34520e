"""The last few games that were played to their end."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.domain.chance import seed_from
from game.domain.game import Game
from game.domain.opening import Opening

T = TypeVar("T")

RESULTS_KEPT = 20
# Three bytes in the cookie, and enough to tell a few dozen games apart.
MARKS = 2**21


class PastGame(NamedTuple):
    # Empty for a daily bake.
    edition: str
    size: int
    score: int
    top_tile: int
    moves: int

    @classmethod
    def of(cls, opening: Opening, game: Game) -> "PastGame":
        return cls(opening.edition, opening.size, game.score, game.board.top_tile, game.moves)


class Listing(NamedTuple):
    """A result, with what it takes to join the lists of two devices."""

    past: PastGame
    # Stays the same when the game ends again after an Undo. In format 2 it was the score.
    mark: int
    # In milliseconds since 1970. Format 2 didn't say, which reads as 0.
    ended: int = 0

    def replaces(self, other: "Listing") -> bool:
        """Whether this is a later ending of the same game."""
        ours, theirs = ((one.past.edition, one.past.size, one.mark) for one in (self, other))
        return ours == theirs and self.ended > other.ended


# The oldest first.
Listings = tuple[Listing, ...]


def mark_of(opening: Opening, game: Game) -> int:
    """The deal alone won't do: one that travels in a file can be played on both devices."""
    # A daily bake can be played again move for move, and only its turn then differs.
    turn = game.turn if opening.day else 0
    return seed_from(f"{game.seed}:{game.moves}:{game.score}:{turn}") % MARKS


def merged_listings(here: Listings, brought: Listings) -> Listings:
    """Each game once, with its last ending, in the order in which they ended."""
    both = sorted(_joined(here, brought), key=lambda listing: listing.ended)
    return tuple(one for one in both if not any(new.replaces(one) for new in both))[-RESULTS_KEPT:]


def _joined(here: Sequence[T], brought: Sequence[T]) -> list[T]:
    """With no times to go by, those brought are the newer if they follow one that both have."""
    shared = next((at for at, one in enumerate(brought) if one in here), len(brought))
    return [*brought[:shared], *here, *[one for one in brought[shared:] if one not in here]]
