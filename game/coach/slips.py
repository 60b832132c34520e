"""The moves that cost a game most: a glance at every move, and the hint's search at the worst."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple

from game.coach.advice import OKAY_MARGINS
from game.coach.choice import choose, margin
from game.coach.network import expected_score
from game.coach.packed import DIRECTIONS, mirrored_rows, pack, row_points, row_tables, slides
from game.coach.reasons import Claim, best_claim
from game.coach.search import rate_moves
from game.coach.weights import shipped_tables
from game.domain.board import Board, Direction, is_stuck
from game.domain.words import gettext_noop

MOST_SLIPS = 3
# A slip plays out over about this many moves, so two that are closer tell the same story.
STRETCH = 40
WHOLE_GAME = 100
SEARCHED = 12
# The glance and the search disagree now and then, which can hide a good player's only slip.
SEARCHED_AGAIN = 36
# The glance can't see that the very next tile may end the game.
LAST_MOVES = 3
# Translators: follows a direction, for a better move with no gain that can be seen at once.
BETTER_OUTLOOK = gettext_noop("leaves a board that is easier to keep going")


class Slip(NamedTuple):
    # How many of the directions given came before it.
    step: int
    board: Board
    played: Direction
    better: Direction
    # By how many points the coach prefers the better move.
    loss: int

    @property
    def is_serious(self) -> bool:
        """The hint rates it below "Okay"."""
        return self.loss > OKAY_MARGINS * margin(self.board)

    @property
    def reason(self) -> Claim:
        return reason_for(self.board, self.better, self.played)


def reason_for(board: Board, better: Direction, played: Direction) -> Claim:
    return best_claim(board, better, instead_of=played) or Claim(BETTER_OUTLOOK)


def find_slips(boards: Sequence[Board], directions: Sequence[Direction]) -> list[Slip]:
    """In the order of the game. `boards` has the 4 by 4 board at the start and after each move."""

    def suspects(steps: range, count: int) -> set[int]:
        return set(nlargest(count, steps, lambda step: glance(boards[step], directions[step])))

    def search(steps: set[int]) -> list[Slip]:
        return [slip for step in steps if (slip := _search(step, boards[step], directions[step]))]

    whole_game = range(len(directions))
    steps = last_climb(boards) or whole_game
    likely = suspects(steps, SEARCHED) | set(steps[-LAST_MOVES:])
    slips = search(likely)
    if not any(slip.is_serious for slip in slips):
        slips += search(suspects(whole_game, SEARCHED_AGAIN) - likely)
    slips.sort(key=lambda slip: (slip.loss, slip.step), reverse=True)
    # Even a well played game has a worst move to learn from.
    worst = slips[:1] if len(directions) >= WHOLE_GAME else []
    return _apart([slip for slip in slips if slip.is_serious]) or worst


def last_climb(boards: Sequence[Board]) -> range:
    """The steps at which a finished game could miss its next tile. None in an unfinished one.

    They start a stretch before the biggest tile was made, since making it can wreck the board.
    """
    if not is_stuck(boards[-1]):
        return range(0)
    tops = [board.top_tile for board in boards]
    return range(max(tops.index(tops[-1]) - STRETCH, 0), len(boards) - 1)


def glance(board: Board, played: Direction) -> int:
    """The network's loss, with no search. It counts for more on a crowded board."""
    packed, network = pack(board), (shipped_tables(), mirrored_rows(), row_points())
    slid = zip(DIRECTIONS, slides(packed, *row_tables()), strict=True)
    worth = {move: expected_score(after, *network) for move, after in slid if after != packed}
    return (max(worth.values()) - worth[played]) // (board.cells.count(0) + 1)


def _search(step: int, board: Board, played: Direction) -> Slip | None:
    """None for a move that the hint rates "Best" or "Good too", so the two never disagree."""
    ratings = rate_moves(pack(board))
    hinted = choose(board, ratings)
    loss = ratings[hinted] - ratings[played]
    return Slip(step, board, played, hinted, loss) if loss > margin(board) else None


def _apart(worst_first: Iterable[Slip]) -> list[Slip]:
    chosen: list[Slip] = []
    for slip in worst_first:
        if all(abs(slip.step - other.step) >= STRETCH for other in chosen):
            chosen.append(slip)
    return sorted(chosen[:MOST_SLIPS])
