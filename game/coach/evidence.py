"""The move of a game that a review shows, to prove what it says of a habit or of slips."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.coach.choice import margin
from game.coach.habits.corner import CORNER
from game.coach.habits.habit import Habit
from game.coach.home import BOTTOM_LEFT, Home
from game.coach.lapses import Break
from game.coach.packed import pack
from game.coach.plan import PLAN, best_moves
from game.coach.reasons import Claim
from game.coach.search import rate_moves
from game.coach.slips import glance, reason_for
from game.coach.squares import CORNERS, Squares
from game.domain.board import Board, Direction, slide
from game.domain.notation import parse_board

# With fewer free squares the game may be lost already, and no move teaches much.
ROOM_TO_LEARN = 3
# Among the first few 2s, 4s and 8s no tile looks like the biggest.
PLAINLY_BIG = 16
EXAMPLES_COMPARED = 20
SLIPS_SEARCHED = 16


class Evidence(NamedTuple):
    """A move that broke a habit, beside the plan's own move."""

    habit: Habit
    home: Home
    # None for the picture of the habit's tip, which is from no game.
    step: int | None
    board: Board
    played: Direction
    better: Direction

    @classmethod
    def of(cls, broken: Break, home: Home) -> "Evidence":
        habit, step, board, played = broken
        return cls(habit, home, step, board, played, best_moves(board, PLAN, home)[0])

    @property
    def is_from_tip(self) -> bool:
        return self.step is None

    @property
    def marked(self) -> Squares:
        return self.habit.marks(self.board, self.played, self.better, self.home)

    @property
    def reason(self) -> Claim:
        return reason_for(self.board, self.better, self.played)

    @property
    def is_plain(self) -> bool:
        """Whether the board proves the habit's sentence at a glance."""
        board, home, habit = self.board, self.home, self.habit
        after = slide(board, self.better).board
        return (
            board.top_tile >= PLAINLY_BIG
            and board.cells.count(board.top_tile) == 1
            and CORNER.is_shown(board, home)
            and shows_habit(after, habit, home)
            and habit.is_obvious_break(board, self.played, home)
        )


def shows_habit(board: Board, habit: Habit, home: Home) -> bool:
    """Every habit builds on the biggest tile in its corner."""
    return CORNER.is_shown(board, home) and habit.is_shown(board, home)


def clearest_example(habit: Habit, home: Home, breaks: Sequence[Break]) -> Evidence:
    """A plain break of this habit with big tiles at stake, or else the picture of its tip."""

    def stakes(example: Evidence) -> tuple[bool, int, int]:
        values = [example.board.cells[square] for square in example.marked]
        return _has_room(example.board), min(filter(None, values), default=0), -len(values)

    own = [each for each in breaks if each.habit is habit and CORNER.is_shown(each.board, home)]
    own.sort(key=lambda each: (_has_room(each.board), each.board.top_tile), reverse=True)
    examples = (Evidence.of(each, home) for each in own)
    plain = list(islice(filter(lambda example: example.is_plain, examples), EXAMPLES_COMPARED))
    tip = habit.tip
    pictured = Evidence(habit, BOTTOM_LEFT, None, parse_board(tip.position), tip.worse, tip.better)
    return max(plain, key=stakes, default=pictured)


def worst_slip(home: Home, breaks: Sequence[Break]) -> Evidence | None:
    """The one that cost most by the hint's search. None if no slip clearly cost anything."""
    likely = sorted(breaks, key=lambda each: glance(each.board, each.played), reverse=True)
    slips = filter(_is_fair, (Evidence.of(each, home) for each in likely))
    costs = {slip: _cost(slip) for slip in islice(slips, SLIPS_SEARCHED)}
    clear = [slip for slip in costs if costs[slip] > margin(slip.board)]
    return max(clear, key=costs.__getitem__, default=None)


def _cost(slip: Evidence) -> int:
    ratings = rate_moves(pack(slip.board))
    return ratings[slip.better] - ratings[slip.played]


def _is_fair(slip: Evidence) -> bool:
    """The plan's move for its own corner may pull the biggest tile out of another."""
    return _is_cornered(slide(slip.board, slip.better).board) or not _is_cornered(slip.board)


def _is_cornered(board: Board) -> bool:
    return board.top_tile in [board.cells[corner] for corner in CORNERS]


def _has_room(board: Board) -> bool:
    return board.cells.count(0) >= ROOM_TO_LEARN
