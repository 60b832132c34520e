"""Which habit of the plan a game lacks, and a move that shows it. No playout is needed."""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from game.coach.choice import CORNERS
from game.coach.marks import marked_squares
from game.coach.plan import (
    ALIKE,
    CORNER,
    HOMES,
    PLAN,
    ROW,
    TWO_MOVES,
    WAY_OUT,
    Choices,
    Habit,
    Home,
    best_moves,
    choices_on,
)
from game.domain.board import Board, Direction, Square

# Nothing wins without the row, which needs the corner. The rest go by what the plan loses without.
MOST_HELPFUL_FIRST = (CORNER, ROW, TWO_MOVES, WAY_OUT, ALIKE)
LATEST_MOVES = 1000
# After this many moves in another corner, the player has chosen it.
LONG_STAY = 15
# A habit is missing if it is broken this often, and at one chance in this many. Less is a slip.
FEWEST_BREAKS = 3
ONE_CHANCE_IN = 10
# With fewer free squares the game may be lost already, and no move teaches much.
ROOM_TO_LEARN = 3
# Among the first few 2s, 4s and 8s no tile looks like the biggest.
PLAINLY_BIG = 16
EXAMPLES_COMPARED = 20


class Lapse(NamedTuple):
    habit: Habit
    home: Home
    # How many of the directions given came before it.
    step: int
    board: Board
    played: Direction
    better: Direction
    marked: frozenset[Square]


def find_lapse(boards: Sequence[Board], directions: Sequence[Direction]) -> Lapse | None:
    """`boards` holds the 4 by 4 board before each of the directions."""
    steps = range(len(directions))[-LATEST_MOVES:]
    home = home_of([boards[step] for step in steps])
    choices = {step: choices_on(boards[step], home) for step in _at_home(steps, boards, home)}
    found: dict[Habit, list[int]] = {}
    for habit, breaks in _missing(choices, directions, home):
        found[habit] = breaks
        if habit is not WAY_OUT:  # the only one that a later habit can outrank
            break
    if not found:
        return None
    habit = min(found, key=MOST_HELPFUL_FIRST.index)
    return _clearest(habit, home, {step: (boards[step], directions[step]) for step in found[habit]})


def _missing(
    choices: dict[int, Choices], directions: Sequence[Direction], home: Home
) -> Iterator[tuple[Habit, list[int]]]:
    """Each missing habit, in the plan's order, with the steps that broke it."""
    for habit in PLAN:
        kept = {step: habit.best(moves, home) for step, moves in choices.items()}
        chances = sum([len(kept[step]) < len(moves) for step, moves in choices.items()])
        breaks = [step for step, moves in kept.items() if directions[step] not in moves]
        if len(breaks) >= FEWEST_BREAKS and len(breaks) * ONE_CHANCE_IN >= chances:
            yield habit, breaks
        choices = {step: moves for step, moves in kept.items() if _is_open(moves, directions[step])}


def home_of(boards: Sequence[Board]) -> Home:
    """Where the big tiles stood: the corner first, and then the heavier of its two edges."""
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


def _is_open(moves: Choices, played: Direction) -> bool:
    """A habit counts only where the move kept all those above it, and they left a choice."""
    return played in moves and len(moves) > 1


def _is_plain_to_see(habit: Habit, board: Board, played: Direction, home: Home) -> bool:
    """Whether the move breaks the habit's words, whichever corner or edge a reader has in mind."""
    if habit is CORNER:
        after = choices_on(board, home)[played]
        return all(after.cells[corner] < after.top_tile for corner in CORNERS)
    return habit is not ROW or _is_worse_on_either_edge(board, played, home)


def _is_worse_on_either_edge(board: Board, played: Direction, home: Home) -> bool:
    """Two tiles stand beside a corner, and the row's words don't say which is meant."""
    choices = choices_on(board, home)
    beside = [each.row[1] for each in HOMES if each.corner == home.corner]
    better = next(iter(ROW.best(CORNER.best(choices, home), home).values()))
    return max(choices[played].cells[square] for square in beside) < better.cells[home.row[1]]


def _clearest(habit: Habit, home: Home, breaks: dict[int, tuple[Board, Direction]]) -> Lapse:
    """A board with room and its corner held, on which big tiles were at stake."""

    def promise(step: int) -> tuple[bool, ...]:
        board, played = breaks[step]
        return (
            board.cells.count(0) >= ROOM_TO_LEARN,
            _is_plain_to_see(habit, board, played, home),
            board.top_tile >= PLAINLY_BIG,
            board.cells[home.corner] == board.top_tile,
            board.cells.count(board.top_tile) == 1,
        )

    def lapse(step: int) -> Lapse:
        board, played = breaks[step]
        better = best_moves(board, PLAN, home)[0]
        marked = marked_squares(habit, board, played, better, home)
        return Lapse(habit, home, step, board, played, better, marked)

    def stake(lapse: Lapse) -> tuple[tuple[bool, ...], int, int]:
        values = [lapse.board.cells[square] for square in lapse.marked]
        return promise(lapse.step), min(filter(None, values), default=0), -len(values)

    likely = nlargest(
        EXAMPLES_COMPARED, breaks, lambda step: (promise(step), breaks[step][0].top_tile)
    )
    return max(map(lapse, likely), key=stake)
