"""Puts a review together, as plain values for a page to show."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.coach.reasons import Claim, NameOf, explain
from game.coach.review.agreement import Agreement, measure_agreement
from game.coach.review.playouts import HORIZON
from game.coach.review.praise import find_praise
from game.coach.review.slips import Slip, find_slips
from game.coach.review.steps import Step, replay
from game.domain.board import Board, Direction
from game.domain.game import Game

REVIEWS_KEPT = 64
# For when the two moves differ in nothing that can be pointed at. The playouts bear it out.
BETTER_OUTLOOK = "leaves a board that is easier to keep going"


class TurningPoint(NamedTuple):
    # How many of the directions given came before it.
    step: int
    # The same, counted from the game's deal: `step` plus the opening's own moves.
    moves_before: int
    board: Board
    played: Direction
    better: Direction
    # Completes a sentence that starts with the better direction, as a hint's reason does.
    reason: str
    # How many times in 100 a careful player lasts `horizon` more moves after each.
    played_odds: int
    better_odds: int
    horizon: int = HORIZON


class Review(NamedTuple):
    # In the order of the game. Empty if no move stands out from the playouts' noise.
    turning_points: tuple[TurningPoint, ...]
    went_well: str
    agreement: Agreement


class Findings(NamedTuple):
    """A review before its tiles have names, so that every edition can share it."""

    slips: tuple[tuple[Slip, Step], ...]
    praise: Claim
    agreement: Agreement


def review(opening: Game, directions: Iterable[Direction], name_of: NameOf = str) -> Review:
    """Raises ValueError for a board that is not 4 by 4, or a move that changes nothing."""
    slips, praise, agreement = findings(opening, "".join(directions))
    points = tuple(_turning_point(slip, step, opening.moves, name_of) for slip, step in slips)
    return Review(points, praise.said(name_of), agreement)


@lru_cache(REVIEWS_KEPT)
def findings(opening: Game, letters: str) -> Findings:
    steps = replay(opening, [Direction(letter) for letter in letters])
    slips = tuple((slip, steps[slip.step]) for slip in find_slips(steps))
    return Findings(slips, find_praise(steps), measure_agreement(steps))


def _turning_point(slip: Slip, step: Step, earlier_moves: int, name_of: NameOf) -> TurningPoint:
    return TurningPoint(
        step=slip.step,
        moves_before=earlier_moves + slip.step,
        board=step.board,
        played=step.played,
        better=slip.better,
        reason=explain(step.board, slip.better, name_of, instead_of=step.played) or BETTER_OUTLOOK,
        played_odds=slip.played_odds,
        better_odds=slip.better_odds,
    )
