"""Reviews a game: its turning points, and what went well. See docs/coach.md."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.coach.choice import choose, held_corners
from game.coach.packed import pack
from game.coach.playouts import HORIZON
from game.coach.reasons import Claim, NameOf, best_claim
from game.coach.search import rate_moves
from game.coach.slips import Slip, Step, find_slips, steps_of
from game.domain.board import Board, Direction
from game.domain.game import Game
from game.domain.words import gettext_noop

REVIEWS_KEPT = 64
# Translators: follows a direction, for a better move with no gain that can be seen at once.
BETTER_OUTLOOK = gettext_noop("leaves a board that is easier to keep going")

SAMPLE_SIZE = 50

GREAT_TILE = 2048
LONG_RUN = 50
ROOMY = 6
# Translators: this and the next five each praise a game, under the heading "What went well".
GREAT = gettext_noop("A tile this big takes real skill: %(tile)s.")
STEADY = gettext_noop("Moves in a row with the biggest tile in a corner: %(number)s.")
RECOVERED = gettext_noop("Free squares won back after the board was full: %(number)s.")
GREW = gettext_noop("The tiles grew all the way to this one: %(tile)s.")
MERGED = gettext_noop("A pair was spotted and merged.")
BEGAN = gettext_noop("The tiles got moving, and that is how every good game begins.")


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


class Agreement(NamedTuple):
    agreed: int
    # How many moves were looked at, of how many in all.
    sampled: int
    moves: int

    @property
    def is_sample(self) -> bool:
        return self.sampled < self.moves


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
    return Review(points, praise.in_english(name_of), agreement)


@lru_cache(REVIEWS_KEPT)
def findings(opening: Game, letters: str) -> Findings:
    steps = steps_of(opening, [Direction(letter) for letter in letters])
    slips = tuple((slip, steps[slip.step]) for slip in find_slips(steps))
    return Findings(slips, find_praise(steps), measure_agreement(steps))


def _turning_point(slip: Slip, step: Step, earlier_moves: int, name_of: NameOf) -> TurningPoint:
    return TurningPoint(
        step=slip.step,
        moves_before=earlier_moves + slip.step,
        board=step.board,
        played=step.played,
        better=slip.better,
        reason=reason_for(slip, step).in_english(name_of),
        played_odds=slip.played_odds,
        better_odds=slip.better_odds,
    )


def reason_for(slip: Slip, step: Step) -> Claim:
    return best_claim(step.board, slip.better, instead_of=step.played) or Claim(BETTER_OUTLOOK)


def measure_agreement(steps: Sequence[Step]) -> Agreement:
    """How often the player chose the hint's move, in a sample spread evenly over the game."""
    size = min(len(steps), SAMPLE_SIZE)
    sample = [steps[(2 * place + 1) * len(steps) // (2 * size)] for place in range(size)]
    agreed = [step.played == choose(step.board, rate_moves(pack(step.board))) for step in sample]
    return Agreement(sum(agreed), size, len(steps))


def find_praise(steps: Sequence[Step]) -> Claim:
    """One thing that went well. It never says "you", since a friend may be reading."""
    if not steps:
        return Claim("No moves have been made, so nothing has gone wrong.")
    top, run, room = steps[-1].after.top_tile, _longest_corner_run(steps), _room_won_back(steps)
    is_new = top > steps[0].board.top_tile
    has_merged = any(step.after.cells.count(0) >= step.board.cells.count(0) for step in steps)
    # Whether it is true, and what to say. The most striking comes first.
    table = (
        (is_new and top >= GREAT_TILE, Claim(GREAT, (top,))),
        (run >= LONG_RUN, Claim(STEADY, number=run)),
        (room >= ROOMY, Claim(RECOVERED, number=room)),
        (is_new, Claim(GREW, (top,))),
        (has_merged, Claim(MERGED)),
        (True, Claim(BEGAN)),
    )
    return next(claim for is_true, claim in table if is_true)


def _longest_corner_run(steps: Sequence[Step]) -> int:
    runs = groupby([bool(held_corners(step.after)) for step in steps])
    return max([len(list(run)) for is_held, run in runs if is_held], default=0)


def _room_won_back(steps: Sequence[Step]) -> int:
    """The most free squares at any time after the board was first full."""
    free = [board.cells.count(0) for board in (steps[0].board, *[step.after for step in steps])]
    return max(free[free.index(0) :]) if 0 in free else 0
