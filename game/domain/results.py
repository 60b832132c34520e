"""The last few games that were played to their end."""

from typing import NamedTuple

from game.domain.game import Game
from game.domain.opening import Opening

RESULTS_KEPT = 20


class PastGame(NamedTuple):
    edition: str
    size: int
    score: int
    top_tile: int
    moves: int

    @classmethod
    def of(cls, opening: Opening, game: Game) -> "PastGame":
        return cls(opening.edition, opening.size, game.score, game.board.top_tile, game.moves)


# The oldest first.
PastGames = tuple[PastGame, ...]


def with_result(results: PastGames, new: PastGame, earlier_score: int | None) -> PastGames:
    """A game that had ended with an earlier score, before an Undo, is listed only once."""
    kept = list(results)
    for past in reversed(results):
        if (past.edition, past.size, past.score) == (new.edition, new.size, earlier_score):
            kept.remove(past)
            break
    return (*kept, new)[-RESULTS_KEPT:]


def merged_results(here: PastGames, brought: PastGames) -> PastGames:
    """Those brought are the newer only if they have our latest among them."""
    older, newer = (here, brought) if here and here[-1] in brought else (brought, here)
    return (*[past for past in older if past not in newer], *newer)[-RESULTS_KEPT:]
