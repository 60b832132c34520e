"""Which moves deserve playouts: a glance at all of them, then the hint's search at a few."""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from game.coach.choice import choose
from game.coach.packed import DIRECTIONS, Packed, pack, row_tables, slides
from game.coach.review.playouts import HORIZON, CarefulPlayer
from game.coach.review.steps import Step
from game.coach.search import rate_moves
from game.domain.board import Board, Direction

# Besides the last stretch, which is searched in full.
EARLIER_MOVES_SEARCHED = 30


class Suspect(NamedTuple):
    """A move that was played, and the hint's, which may have been better."""

    step: int
    better: Direction
    after_played: Packed
    after_better: Packed
    # By how many points the coach prefers the better one.
    loss: int


def suspects(steps: Sequence[Step], player: CarefulPlayer) -> list[Suspect]:
    """The biggest loss first."""
    last_stretch = range(max(len(steps) - HORIZON - 1, 0), len(steps))
    earlier = nlargest(
        EARLIER_MOVES_SEARCHED,
        range(last_stretch.start),
        key=lambda number: _loss_at_a_glance(steps[number], player),
    )
    searched = [_search(number, steps[number]) for number in (*last_stretch, *earlier)]
    found = [suspect for suspect in searched if suspect.loss > 0]
    return sorted(found, key=lambda suspect: -suspect.loss)


def _loss_at_a_glance(step: Step, player: CarefulPlayer) -> int:
    """Counts for more on a crowded board, where a slip can end the game."""
    worth = {move: player.worth(after) for move, after in _slides(step.board).items()}
    return (max(worth.values()) - worth[step.played]) // (step.after.cells.count(0) + 1)


def _search(number: int, step: Step) -> Suspect:
    """Against the hint's move, so that a review never disagrees with a hint."""
    ratings, after = rate_moves(pack(step.board)), _slides(step.board)
    hinted = choose(step.board, ratings)
    loss = ratings[hinted] - ratings[step.played]
    return Suspect(number, hinted, after[step.played], after[hinted], loss)


def _slides(board: Board) -> dict[Direction, Packed]:
    packed = pack(board)
    slid = zip(DIRECTIONS, slides(packed, *row_tables()), strict=True)
    return {direction: after for direction, after in slid if after != packed}
