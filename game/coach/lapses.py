"""Which habit of the plan a game lacks, and a move that shows it. No playout is needed."""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from game.coach.habits.habit import Habit
from game.coach.home import HOMES, Choices, Home, choices_on
from game.coach.plan import PLAN, best_moves
from game.coach.squares import CORNERS, Squares
from game.domain.board import Board, Direction, Square

LATEST_MOVES = 1000
# After this many moves in another corner, the player has chosen it.
LONG_STAY = 15
# A habit is missing if it is broken at least 3 times, and in 10% of the moves where it mattered.
FEWEST_BREAKS = 3
LEAST_PERCENT_BROKEN = 10
# With fewer free squares the game may be lost already, and no move teaches much.
ROOM_TO_LEARN = 3
# Among the first few 2s, 4s and 8s no tile looks like the biggest.
PLAINLY_BIG = 16
EXAMPLES_COMPARED = 20


class Lapse(NamedTuple):
    """A habit that a game lacks, and one move of the game that broke it."""

    habit: Habit
    home: Home
    # How many of the directions given came before it.
    step: int
    board: Board
    played: Direction
    better: Direction
    marked: Squares


def find_lapse(boards: Sequence[Board], directions: Sequence[Direction]) -> Lapse | None:
    """`boards` holds the 4 by 4 board before each of the directions."""
    steps = range(len(directions))[-LATEST_MOVES:]
    home = home_of([boards[step] for step in steps])
    choices = {step: choices_on(boards[step], home) for step in _at_home(steps, boards, home)}
    missing = dict(_missing(choices, directions, home))
    if not missing:
        return None
    habit = min(missing, key=lambda habit: habit.rank)
    breaks = {step: (boards[step], directions[step]) for step in missing[habit]}
    return _clearest(habit, home, breaks)


def _missing(
    choices: dict[int, Choices], directions: Sequence[Direction], home: Home
) -> Iterator[tuple[Habit, list[int]]]:
    """Each missing habit, in the plan's order, with the steps that broke it."""
    for habit in PLAN:
        kept = {step: habit.best(moves, home) for step, moves in choices.items()}
        chances = sum([len(kept[step]) < len(moves) for step, moves in choices.items()])
        breaks = [step for step, moves in kept.items() if directions[step] not in moves]
        if len(breaks) >= FEWEST_BREAKS and 100 * len(breaks) >= LEAST_PERCENT_BROKEN * chances:
            yield habit, breaks
        choices = {
            step: moves for step, moves in kept.items() if _is_undecided(moves, directions[step])
        }


def home_of(boards: Sequence[Board]) -> Home:
    """The corner that held the biggest tiles, and the edge beside it that held the bigger ones."""
    tops = [board.top_tile for board in boards]

    @cache
    def weight(square: Square) -> float:
        return sum([board.cells[square] / top for board, top in zip(boards, tops, strict=True)])

    return max(HOMES, key=lambda home: (weight(home.corner), weight(home.row[1])))


def _at_home(steps: range, boards: Sequence[Board], home: Home) -> Iterator[int]:
    """Leaves out any long stay in another corner, which can't be judged by this one."""
    for is_away, run in groupby(steps, lambda step: _is_in_other_corner(boards[step], home)):
        stay = list(run)
        if not is_away or len(stay) < LONG_STAY:
            yield from stay


def _is_in_other_corner(board: Board, home: Home) -> bool:
    cells, top = board.cells, board.top_tile
    return cells[home.corner] != top and any(cells[corner] == top for corner in CORNERS)


def _is_undecided(moves: Choices, played: Direction) -> bool:
    """The next habit applies only if the move kept those so far, and they left a choice."""
    return played in moves and len(moves) > 1


def _clearest(habit: Habit, home: Home, breaks: dict[int, tuple[Board, Direction]]) -> Lapse:
    """The break that is easiest to see, and among equals the one that marks the biggest tiles."""

    def clarity(step: int) -> tuple[bool, ...]:
        board, played = breaks[step]
        return (
            board.cells.count(0) >= ROOM_TO_LEARN,
            habit.is_obvious_break(board, played, home),
            board.top_tile >= PLAINLY_BIG,
            board.cells[home.corner] == board.top_tile,
            board.cells.count(board.top_tile) == 1,
        )

    def lapse(step: int) -> Lapse:
        board, played = breaks[step]
        better = best_moves(board, PLAN, home)[0]
        marked = habit.marks(board, played, better, home)
        return Lapse(habit, home, step, board, played, better, marked)

    def clarity_and_marked_tiles(lapse: Lapse) -> tuple[tuple[bool, ...], int, int]:
        values = [lapse.board.cells[square] for square in lapse.marked]
        return clarity(lapse.step), min(filter(None, values), default=0), -len(values)

    likely = nlargest(
        EXAMPLES_COMPARED, breaks, lambda step: (clarity(step), breaks[step][0].top_tile)
    )
    return max(map(lapse, likely), key=clarity_and_marked_tiles)
