"""From suspects to slips: heats of a few playouts pick the worst, and fresh playouts judge them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.coach.packed import Packed
from game.coach.review.playouts import HORIZON, CarefulPlayer
from game.coach.review.steps import Step
from game.coach.review.suspects import Suspect, suspects
from game.domain.board import Direction

MOST_SLIPS = 3
# How many suspects enter each heat, and how many playouts each move has had by its end.
HEATS = ((16, 8), (8, 20), (4, 40))
FINAL_PLAYOUTS = 150
# A gap is named only if it is this many standard errors wide, and this many points in 100.
STANDARD_ERRORS = 3
SMALLEST_GAP = 15


class Slip(NamedTuple):
    step: int
    better: Direction
    played_odds: int
    better_odds: int


class Playouts:
    """Seeded by the board alone, and kept, so that a later heat builds on an earlier one."""

    def __init__(self, player: CarefulPlayer, purpose: str) -> None:
        self._player, self._purpose = player, purpose
        self._results: dict[Packed, tuple[Random, list[bool]]] = {}

    def lasted(self, after: Packed, count: int) -> int:
        if after not in self._results:
            self._results[after] = Random(f"{self._purpose} {after}"), []
        dice, results = self._results[after]
        while len(results) < count:
            results.append(self._player.lasts(after, dice))
        return sum(results[:count])


def find_slips(steps: Sequence[Step]) -> list[Slip]:
    """In the order of the game."""
    player = CarefulPlayer()
    # The heats' winners owe something to luck, so their playouts would flatter the gap.
    final = Playouts(player, "final")
    slips = []
    for suspect in _finalists(suspects(steps, player), Playouts(player, "heats"), len(steps)):
        played = final.lasted(suspect.after_played, FINAL_PLAYOUTS)
        better = final.lasted(suspect.after_better, FINAL_PLAYOUTS)
        if is_beyond_noise(played, better, FINAL_PLAYOUTS):
            slips.append(Slip(suspect.step, suspect.better, _in_100(played), _in_100(better)))
    return sorted(slips)


def is_beyond_noise(played: int, better: int, playouts: int) -> bool:
    """The pooled test for two proportions, squared so that it stays in whole numbers."""
    gap, lasted = better - played, better + played
    is_wide = 100 * gap >= SMALLEST_GAP * playouts
    return is_wide and 2 * playouts * gap**2 >= STANDARD_ERRORS**2 * lasted * (
        2 * playouts - lasted
    )


def _finalists(field: list[Suspect], playouts: Playouts, moves: int) -> list[Suspect]:
    for entrants, count in HEATS:
        gaps = {each: _gap(each, playouts, count) for each in field[:entrants]}
        # A slip that the player got away with counts half.
        weights = {each: gap * (1 + (moves - each.step <= HORIZON)) for each, gap in gaps.items()}
        field = sorted(filter(gaps.__getitem__, gaps), key=weights.__getitem__, reverse=True)
    return field[:MOST_SLIPS]


def _gap(suspect: Suspect, playouts: Playouts, count: int) -> int:
    played = playouts.lasted(suspect.after_played, count)
    if played == count:
        return 0
    return max(playouts.lasted(suspect.after_better, count) - played, 0)


def _in_100(lasted: int) -> int:
    return round(100 * lasted / FINAL_PLAYOUTS)
