"""Games with one known mistake, for the review to find."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from game.domain.board import Direction, legal_directions
from lab.games import Step, steps
from lab.odds import HORIZON, odds_of_lasting
from lab.players import Player, Situation

SMALLEST_DROP = 50
PLAYOUTS = 1000
# A quick look first, since nearly every move is harmless.
FEW_PLAYOUTS, CLEARLY_HARMLESS = 20, 75


class Planted(NamedTuple):
    seed: int
    directions: list[Direction]
    # How many moves come before the mistake.
    step: int


def plant(seed: int, before: Player, after: Player, longest: int) -> Planted | None:
    """The first mistake found, in a random order, after which the game ends within the horizon."""
    game = list(islice(steps(before, seed), longest))
    for step in Random(seed).sample(range(len(game)), len(game)):
        for mistake in mistakes(game[step], seed):
            script = [*[each.direction for each in game[:step]], mistake]
            played = list(islice(steps(_scripted(script, after), seed), step + HORIZON + 2))
            if len(played) <= step + 1 + HORIZON:
                return Planted(seed, [each.direction for each in played], step)
    return None


def mistakes(step: Step, seed: int) -> Iterator[Direction]:
    """The moves whose odds of lasting are far below those of the move that was played."""
    for move in legal_directions(step.board):
        if odds_of_lasting(step.board, move, FEW_PLAYOUTS, seed) < CLEARLY_HARMLESS:
            usual = odds_of_lasting(step.board, step.direction, PLAYOUTS, seed + 1)
            if usual - odds_of_lasting(step.board, move, PLAYOUTS, seed + 2) >= SMALLEST_DROP:
                yield move


def _scripted(script: list[Direction], then: Player) -> Player:
    moves = iter(script)

    def player(situation: Situation) -> Direction:
        return next(moves, None) or then(situation)

    return player
