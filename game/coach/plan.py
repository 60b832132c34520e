"""The plan: five habits that a person can follow, each with its words and its measure.

Slide the board each way in your head, and keep the moves that do best by each habit in turn.
The simulated player, the review and the lessons all ask this module.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.coach.choice import distance
from game.coach.packed import SIZE
from game.domain.board import Board, Direction, Line, Square, slide
from game.domain.words import gettext_noop

NEW_TILES = (2, 4)
SIDE_BY_SIDE = (
    *[(square, square + 1) for square in range(SIZE * SIZE) if (square + 1) % SIZE],
    *[(square, square + SIZE) for square in range(SIZE * SIZE - SIZE)],
)
UP, DOWN, LEFT, RIGHT = Direction


class Home(NamedTuple):
    """Where a player builds: a corner, and one of the two edges that meet there."""

    # The corner first, then the next two squares along the edge.
    row: tuple[Square, Square, Square]
    # For a tie: towards the row, towards the corner, away from the corner, away from the row.
    directions: tuple[Direction, Direction, Direction, Direction]

    @property
    def corner(self) -> Square:
        return self.row[0]


HOMES = (
    Home((12, 13, 14), (DOWN, LEFT, RIGHT, UP)),
    Home((12, 8, 4), (LEFT, DOWN, UP, RIGHT)),
    Home((15, 14, 13), (DOWN, RIGHT, LEFT, UP)),
    Home((15, 11, 7), (RIGHT, DOWN, UP, LEFT)),
    Home((0, 1, 2), (UP, LEFT, RIGHT, DOWN)),
    Home((0, 4, 8), (LEFT, UP, DOWN, RIGHT)),
    Home((3, 2, 1), (UP, RIGHT, LEFT, DOWN)),
    Home((3, 7, 11), (RIGHT, UP, DOWN, LEFT)),
)
BOTTOM_LEFT = HOMES[0]

# Each direction that is still in the running, and the board that it leaves before the new tile.
Choices = dict[Direction, Board]


class Habit(NamedTuple):
    # The `id` of its section in /tips/, and the review's `data-habit`.
    id: str
    # Both are English. A template translates them: {% translate habit.rule %}.
    name: str
    rule: str
    # Of a board that has just slid. More is better.
    measure: Callable[[Board, Home], int | tuple[int, int]]

    def best(self, choices: Choices, home: Home) -> Choices:
        if len(choices) < 2:
            return choices
        measures = {move: self.measure(after, home) for move, after in choices.items()}
        most = max(measures.values())
        return {move: after for move, after in choices.items() if measures[move] == most}


def biggest_in_corner(after: Board, home: Home) -> bool:
    return after.cells[home.corner] == after.top_tile


def tiles_along_row(after: Board, home: Home) -> tuple[int, int]:
    _, beside, next_along = home.row
    return after.cells[beside], after.cells[next_along]


def has_way_out(after: Board, home: Home) -> bool:
    squares = _danger_squares(after, home.corner)
    dealt = (after.with_tile(square, new) for square in squares for new in NEW_TILES)
    return all(_can_spare_corner(board, home) for board in dealt)


def free_after_next_move(after: Board, _home: Home) -> int:
    """The new tile is left out, since nobody knows where it will land."""
    rows = after.rows
    merges = max(sum(map(_merges, rows)), sum(map(_merges, zip(*rows, strict=True))))
    return after.cells.count(0) + merges


def likeness(after: Board, _home: Home) -> int:
    return -len(unlike_neighbours(after))


def unlike_neighbours(board: Board) -> list[tuple[Square, Square]]:
    """Tiles side by side of which one is more than twice the other."""
    cells = board.cells
    return [
        (one, other)
        for one, other in SIDE_BY_SIDE
        if 0 < 2 * cells[one] < cells[other] or 0 < 2 * cells[other] < cells[one]
    ]


CORNER = Habit(
    "corner",
    # Translators: the name of a habit, as a short heading. So are the next four names.
    gettext_noop("Pick a corner"),
    gettext_noop("Keep your biggest tile in one corner."),
    biggest_in_corner,
)
ROW = Habit(
    "row",
    gettext_noop("Build a row"),
    gettext_noop("Make the tile beside your corner as big as you can, then the next one along."),
    tiles_along_row,
)
WAY_OUT = Habit(
    "way-out",
    gettext_noop("Leave a way out"),
    gettext_noop("Whatever tile comes next, have a move that leaves your corner tile in place."),
    has_way_out,
)
TWO_MOVES = Habit(
    "two-moves",
    gettext_noop("Think two moves ahead"),
    gettext_noop("Free the most squares with this move and the next one together."),
    free_after_next_move,
)
ALIKE = Habit(
    "alike",
    gettext_noop("Keep like beside like"),
    # Translators: 8 beside 16 is fine, but 8 beside 32 is such a pair.
    gettext_noop("Leave the fewest pairs of neighbours where one is more than double the other."),
    likeness,
)
PLAN = (CORNER, ROW, WAY_OUT, TWO_MOVES, ALIKE)
HABITS = {habit.id: habit for habit in PLAN}


def choices_on(board: Board, home: Home = BOTTOM_LEFT) -> Choices:
    """Every move that changes the board, in the order that settles a tie."""
    slid = {move: slide(board, move).board for move in home.directions}
    return {move: after for move, after in slid.items() if after != board}


def best_moves(
    board: Board, habits: Iterable[Habit] = PLAN, home: Home = BOTTOM_LEFT
) -> list[Direction]:
    """The moves that these habits leave on a 4 by 4 board. The plan's player makes the first."""
    choices = choices_on(board, home)
    for habit in habits:
        choices = habit.best(choices, home)
    return list(choices)


def up_to(habit: Habit) -> tuple[Habit, ...]:
    """This habit and those above it. A move keeps a habit if it is among their `best_moves`."""
    return PLAN[: PLAN.index(habit) + 1]


def _danger_squares(after: Board, corner: Square) -> set[Square]:
    """Where a new tile could stop both moves towards the corner. Trying them all is slow."""
    cells, inward = after.cells, _inward(corner)
    loose = {near for near, far in inward if cells[far] and cells[near] in (0, cells[far])}
    if loose:
        # One tile can fill one gap, but it can't part a pair.
        return {near for near in loose if not cells[near]} if len(loose) == 1 else set()
    return set(after.empty_squares) - {far for near, far in inward if not cells[near]}


@cache
def _inward(corner: Square) -> list[list[Square]]:
    """All neighbours, with the one nearer the corner first."""
    return [sorted(pair, key=lambda square: distance(square, corner)) for pair in SIDE_BY_SIDE]


def _can_spare_corner(board: Board, home: Home) -> bool:
    """A move towards the corner always does, and one away from it if the corner's line is full."""
    cells, corner, rows = board.cells, home.corner, board.rows
    if any(cells[far] and cells[near] in (0, cells[far]) for near, far in _inward(corner)):
        return True
    row, column = divmod(corner, SIZE)
    return _slides_past(rows, row) or _slides_past(list(zip(*rows, strict=True)), column)


def _slides_past(lines: list[Line], held: int) -> bool:
    return all(lines[held]) and any(any(line) and not all(line) for line in lines)


@lru_cache(4096)
def _merges(line: Line) -> int:
    """As many in either direction."""
    count, just_merged = 0, False
    for one, other in pairwise(filter(None, line)):
        just_merged = one == other and not just_merged
        count += just_merged
    return count
