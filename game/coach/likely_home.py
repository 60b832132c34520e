"""Where a player was building, worked out from the moves that they chose."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import log

from game.coach.habits.corner import CORNER
from game.coach.habits.row import ROW
from game.coach.home import HOMES, Choices, Home, choices_on
from game.coach.squares import CORNERS
from game.domain.board import Board, Direction

# A board, and the move that was made on it.
PlayedMove = tuple[Board, Direction]

# After this many moves in another corner, the player has chosen it.
LONG_STAY = 15
MOVES_SAMPLED = 150
# The share of random moves that is allowed for in a player who has a home.
SLIPS = 0.1
# A home must make the moves this many times as likely as chance does.
LEAST_ODDS = 10


def likely_home(moves: Sequence[PlayedMove]) -> Home | None:
    """The home that best explains the moves, or None if chance explains them about as well."""
    sample = moves[:: len(moves) // MOVES_SAMPLED + 1]
    choices = [choices_on(board) for board, _ in sample]
    evidence = {home: _evidence(sample, choices, home) for home in HOMES}
    home = max(HOMES, key=evidence.__getitem__)
    return home if evidence[home][0] >= log(LEAST_ODDS) else None


def usual_home(moves: Sequence[PlayedMove]) -> Home:
    """For a player without one: where the big tiles happened to stand most."""

    def weight(home: Home) -> tuple[int, int]:
        there = [board for board, _ in moves if CORNER.measure(board, home)]
        tops, beside = (
            [each.top_tile for each in there],
            [each.cells[home.row[1]] for each in there],
        )
        return sum(tops), sum(beside)

    return max(HOMES, key=weight)


def steps_at_home(moves: Sequence[PlayedMove], home: Home) -> Iterator[int]:
    """Leaves out any long stay in another corner, which can't be judged by this one."""
    steps = range(len(moves))
    for is_away, run in groupby(steps, lambda step: _is_in_other_corner(moves[step][0], home)):
        stay = list(run)
        if not is_away or len(stay) < LONG_STAY:
            yield from stay


def _evidence(
    moves: Sequence[PlayedMove], choices: Sequence[Choices], home: Home
) -> tuple[float, float]:
    """Log odds against chance. The player may have the corner alone; the row then settles a tie."""
    corner_odds, row_odds = [], []
    for (_, played), legal in zip(moves, choices, strict=True):
        in_corner = CORNER.best(legal, home)
        corner_odds.append(_log_odds(played, in_corner, legal))
        row_odds.append(_log_odds(played, ROW.best(in_corner, home), legal))

    def total(steps: Sequence[int]) -> tuple[float, float]:
        for_row = sum([row_odds[step] for step in steps])
        return max(sum([corner_odds[step] for step in steps]), for_row), for_row

    # While the biggest tile was in another corner, the player may have stayed here or followed it.
    return max(total(range(len(moves))), total(list(steps_at_home(moves, home))))


def _log_odds(played: Direction, kept: Choices, legal: Choices) -> float:
    return log(SLIPS + (1 - SLIPS) * (played in kept) * len(legal) / len(kept))


def _is_in_other_corner(board: Board, home: Home) -> bool:
    cells, top = board.cells, board.top_tile
    return cells[home.corner] != top and any(cells[corner] == top for corner in CORNERS)
