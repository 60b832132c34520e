"""One thing that went well, as a whole sentence that is true of the moves given."""

from collections.abc import Sequence
from itertools import groupby

from game.coach.choice import held_corners
from game.coach.reasons import Claim
from game.coach.review.steps import Step

GREAT_TILE = 2048
LONG_RUN = 50
ROOMY = 6


def find_praise(steps: Sequence[Step]) -> Claim:
    if not steps:
        return Claim("No moves have been made, so nothing has gone wrong.", ())
    top, run, room = steps[-1].after.top_tile, _longest_corner_run(steps), _room_won_back(steps)
    is_new = top > steps[0].board.top_tile
    has_merged = any(step.after.cells.count(0) >= step.board.cells.count(0) for step in steps)
    # Whether it is true, and what to say. The most striking comes first.
    table = (
        (is_new and top >= GREAT_TILE, "You made the {}, and that takes real skill."),
        (run >= LONG_RUN, f"You kept your biggest tile in a corner for {run:,} moves in a row."),
        (room >= ROOMY, f"Your board filled right up, and you fought back to {room} free squares."),
        (is_new, "You worked your way up to the {}."),
        (has_merged, "You spotted a pair and merged it."),
        (True, "You got the tiles moving, and that is how every good game begins."),
    )
    return next(Claim(words, (top,)) for is_true, words in table if is_true)


def _longest_corner_run(steps: Sequence[Step]) -> int:
    runs = groupby([bool(held_corners(step.after)) for step in steps])
    return max([len(list(run)) for is_held, run in runs if is_held], default=0)


def _room_won_back(steps: Sequence[Step]) -> int:
    """The most free squares at any time after the board was first full."""
    free = [board.cells.count(0) for board in (steps[0].board, *[step.after for step in steps])]
    return max(free[free.index(0) :]) if 0 in free else 0
