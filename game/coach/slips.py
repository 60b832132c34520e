"""The moves that cost a game most.

A glance at every move and the hint's search at a few give suspects. Heats of a few playouts pick
the worst of those, and fresh playouts judge them.
"""

from collections.abc import Sequence
from heapq import nlargest
from random import Random
from typing import NamedTuple

from game.coach.choice import choose
from game.coach.packed import DIRECTIONS, SIZE, Packed, pack, pack_to_last, row_tables, slides
from game.coach.playouts import HORIZON, CarefulPlayer
from game.coach.search import rate_moves
from game.domain.board import Board, Direction
from game.domain.game import Game, Win, play

# Besides the last stretch, which is searched in full.
EARLIER_MOVES_SEARCHED = 30

MOST_SLIPS = 3
# How many suspects enter each heat, and how many playouts each move has had by its end.
HEATS = ((16, 8), (8, 20), (4, 40))
FINAL_PLAYOUTS = 150
# A gap is named only if it is this many standard errors wide, and this many points in 100.
STANDARD_ERRORS = 3
SMALLEST_GAP = 15


class Step(NamedTuple):
    board: Board
    played: Direction
    # With its new tile.
    after: Board


def steps_of(opening: Game, directions: Sequence[Direction]) -> list[Step]:
    if opening.board.size != SIZE:
        raise ValueError(f"Only a game on a {SIZE}×{SIZE} board can be reviewed.")
    # With the win behind it, play doesn't stop there.
    outcome = play(opening._replace(win=Win.PAST), directions)
    if len(outcome.moves) < len(directions):
        raise ValueError("The game has a move that changes nothing.")
    boards = [*[move.before for move in outcome.moves], outcome.game.board]
    return list(map(Step, boards, directions, boards[1:]))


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
    packed = pack_to_last(board, HORIZON)
    slid = zip(DIRECTIONS, slides(packed, *row_tables()), strict=True)
    return {direction: after for direction, after in slid if after != packed}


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
