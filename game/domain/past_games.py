"""The list of past games, and the questions that it answers."""

from typing import NamedTuple

from game.domain.board import Board
from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.domain.records import Record, Result
from game.domain.rules import Rules

GAMES_KEPT = 20
REPLAYS_KEPT = 3
# Only games on the usual board are compared with each other.
USUAL_SIZE = Rules().size
# Three bytes in the cookie, and enough to tell a few dozen games apart.
MARKS = 2**21


class Replay(NamedTuple):
    recording: Recording
    last_board: Board
    # The friend's result that it was played against.
    rival: Result | None = None


class PastGame(NamedTuple):
    # Where it was played: an edition's key, "daily" or "challenge".
    mode: str
    # Empty for a daily bake and for a word's challenge.
    edition: str
    size: int
    result: Result
    # Stays the same when the game ends again after an Undo.
    mark: int
    # In milliseconds since 1970, or 0 if an old format didn't say.
    ended: int = 0
    # Shared by all copies of a game, even if they end differently in two browsers. 0 if unknown.
    game_id: int = 0
    # False for a game that was put aside before game over.
    has_ended: bool = True
    is_won: bool = False
    is_from_position: bool = False
    # For a challenge: `deal_of` its opening, and any word that dealt it.
    deal: int = 0
    word: str = ""
    replay: Replay | None = None

    @property
    def is_finished(self) -> bool:
        return self.has_ended or self.is_won

    @property
    def is_comparable(self) -> bool:
        """A position can hand out big tiles, and another board size gives other scores."""
        return self.size == USUAL_SIZE and not self.is_from_position

    def has_mark_of(self, other: "PastGame") -> bool:
        return (self.mode, self.size, self.mark) == (other.mode, other.size, other.mark)

    def replaces(self, other: "PastGame") -> bool:
        """Whether this is a later ending of that game, or a copy of it that got further."""
        if self.has_mark_of(other):
            return self.ended > other.ended
        is_copy = bool(self.game_id) and self.game_id == other.game_id
        return is_copy and not other.has_ended and _progress(self) > _progress(other)


# The oldest first.
PastGames = tuple[PastGame, ...]


def deal_of(opening: Opening) -> int:
    """A short number, never 0, that stands for an opening."""
    return 1 + seed_from(":".join(map(str, opening))) % (2**28 - 1)


def best_game(games: PastGames) -> PastGame | None:
    return max([one for one in games if one.is_comparable], key=_rank, default=None)


def best_try(games: PastGames, deal: int) -> PastGame | None:
    return max([one for one in games if deal and one.deal == deal], key=_rank, default=None)


def best_tries(games: PastGames, current_deal: int) -> list[PastGame]:
    """At the challenge that is under way, and at the latest two in the list."""
    deals = [current_deal, *list(dict.fromkeys(one.deal for one in games[::-1] if one.deal))[:2]]
    return [best for deal in deals if (best := best_try(games, deal))]


def averages(games: PastGames, count: int) -> tuple[int, int] | None:
    """The average score of the latest `count` finished games, and of the `count` before them."""
    scores = [one.result.score for one in games if one.is_comparable and one.is_finished]
    if len(scores) < 2 * count:
        return None
    return round(sum(scores[-count:]) / count), round(sum(scores[-2 * count : -count]) / count)


def covering(record: Record, games: PastGames, mode: str) -> Record:
    """The record, raised to no less than the list shows of that mode."""
    own = [one for one in games if one.mode == mode]
    for one in own:
        record = record.reaching(one.size, one.result)
    return record._replace(totals=record.totals.at_least(len(own), sum(one.is_won for one in own)))


def merged(here: PastGames, brought: PastGames) -> PastGames:
    """Each game once, in the order in which they ended."""
    ours, theirs = [_identity(one) for one in here], [_identity(one) for one in brought]
    # Format 2 has no times. Its games are the newer ones if they follow one that both lists have.
    shared = next((at for at, one in enumerate(theirs) if one in ours), len(brought))
    later = [one for one in brought[shared:] if _identity(one) not in ours]
    fullest = [
        max([one, *[copy for copy in brought if _identity(copy) == _identity(one)]], key=_detail)
        for one in here
    ]
    both = sorted([*brought[:shared], *fullest, *later], key=lambda one: one.ended)
    return tuple(one for one in both if not any(other.replaces(one) for other in both))


def pruned(games: PastGames, current_deal: int = 0) -> PastGames:
    """Keeps the newest games and the bests. Only the latest few and the bests keep their moves."""
    # Undo can lower the newest result, and then the best before it is the best again.
    bests = [best_game(games), best_game(games[:-1]), *best_tries(games, current_deal)]
    return tuple(
        one if one in bests or age < REPLAYS_KEPT else one._replace(replay=None)
        for age, one in reversed(list(enumerate(reversed(games))))
        if one in bests or age < GAMES_KEPT
    )


def _identity(game: PastGame) -> tuple[object, ...]:
    return game.mode, game.size, game.result, game.mark, game.ended


def _detail(game: PastGame) -> int:
    return len(game.replay.recording.letters) if game.replay else -1


def _rank(game: PastGame) -> tuple[int, int]:
    return game.result.score, _detail(game)


def _progress(game: PastGame) -> tuple[int, int, bool]:
    return game.result.score, game.result.moves, game.has_ended
