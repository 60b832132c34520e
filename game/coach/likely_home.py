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
Turn = tuple[Board, Direction]

# After this many moves in another corner, the player has chosen it.
LONG_STAY = 15
TURNS_SAMPLED = 300
# The share of random moves that is allowed for in a player who has a home.
SLIPS = 0.1
# A home must make the moves this many times as likely as chance does.
LEAST_ODDS = 10


def likely_home(turns: Sequence[Turn]) -> Home | None:
    """The home that best explains the moves, or None if chance explains them about as well."""
    sample = turns[:: len(turns) // TURNS_SAMPLED + 1]
    choices = {board: choices_on(board) for board, _ in sample}
    evidence = {
        home: max(_evidence(seen, choices, home) for seen in _readings(sample, home))
        for home in HOMES
    }
    home = max(HOMES, key=evidence.__getitem__)
    return home if evidence[home][0] >= log(LEAST_ODDS) else None


def usual_home(turns: Sequence[Turn]) -> Home:
    """For a player without one: where the big tiles happened to stand most."""

    def weight(home: Home) -> tuple[int, int]:
        there = [board for board, _ in turns if CORNER.measure(board, home)]
        tops, beside = (
            [each.top_tile for each in there],
            [each.cells[home.row[1]] for each in there],
        )
        return sum(tops), sum(beside)

    return max(HOMES, key=weight)


def steps_at_home(turns: Sequence[Turn], home: Home) -> Iterator[int]:
    """Leaves out any long stay in another corner, which can't be judged by this one."""
    steps = range(len(turns))
    for is_away, run in groupby(steps, lambda step: _is_in_other_corner(turns[step][0], home)):
        stay = list(run)
        if not is_away or len(stay) < LONG_STAY:
            yield from stay


def _readings(turns: Sequence[Turn], home: Home) -> list[Sequence[Turn]]:
    """While the biggest tile was in another corner, the player may have stayed here or followed."""
    at_home = [turns[step] for step in steps_at_home(turns, home)]
    return [turns] if len(at_home) == len(turns) else [turns, at_home]


def _evidence(
    turns: Sequence[Turn], choices: dict[Board, Choices], home: Home
) -> tuple[float, float]:
    """Log odds against chance. The player may have the corner alone; the row then settles a tie."""
    for_corner = for_row = 0.0
    for board, played in turns:
        legal = choices[board]
        in_corner = CORNER.best(legal, home)
        for_corner += _log_odds(played, in_corner, legal)
        for_row += _log_odds(played, ROW.best(in_corner, home), legal)
    return max(for_corner, for_row), for_row


def _log_odds(played: Direction, kept: Choices, legal: Choices) -> float:
    return log(SLIPS + (1 - SLIPS) * (played in kept) * len(legal) / len(kept))


def _is_in_other_corner(board: Board, home: Home) -> bool:
    cells, top = board.cells, board.top_tile
    return cells[home.corner] != top and any(cells[corner] == top for corner in CORNERS)
