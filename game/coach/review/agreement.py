"""How often the player chose the move that a hint would have given."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.choice import choose
from game.coach.packed import pack
from game.coach.review.steps import Step
from game.coach.search import rate_moves

SAMPLE_SIZE = 50


class Agreement(NamedTuple):
    agreed: int
    # How many moves were looked at, of how many in all.
    sampled: int
    moves: int

    @property
    def is_sample(self) -> bool:
        return self.sampled < self.moves


def measure_agreement(steps: Sequence[Step]) -> Agreement:
    """The sample is spread evenly over the game."""
    size = min(len(steps), SAMPLE_SIZE)
    sample = [steps[(2 * place + 1) * len(steps) // (2 * size)] for place in range(size)]
    agreed = [step.played == choose(step.board, rate_moves(pack(step.board))) for step in sample]
    return Agreement(sum(agreed), size, len(steps))
