"""Everything that the review, the tips page and the lessons need to know about a habit."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.home import Choices, Home
from game.coach.squares import Squares
from game.domain.board import Board, Direction, Square


class Tip(NamedTuple):
    """A habit's picture on /tips/: a position and two moves. Its lesson starts there too."""

    # Both moves must keep every earlier habit there, and this habit must allow only `better`.
    # People keep links to lessons, so a position that has been released must stay.
    position: str
    better: Direction
    worse: Direction
    # The squares that the caption speaks of, on the board after each move.
    noted_after_better: tuple[Square, ...]
    noted_after_worse: tuple[Square, ...]
    # One message for each sentence or two.
    caption: tuple[str, ...]
    shows_new_tile: bool = False
    # A second anchor for the habit's section, beside the habit's `id`.
    extra_anchor: str = ""


class Habit(NamedTuple):
    # The `id` of its section in /tips/, its `data-habit`, and its rosette: static/coach/ID.svg.
    id: str
    # Names it in the cookie, so it never changes. A new habit takes the next one.
    number: int
    # These and the tip's caption are English, for a template to translate.
    name: str
    rule: str
    # The coach's note after a move that broke it.
    reminder: str
    # If a game lacks several habits, the review names the one with the lowest rank.
    rank: int
    # Scores a board that has just slid, before its new tile. More is better.
    measure: Callable[[Board, Home], int | tuple[int, int]]
    # Takes a board, the move played and a better one. Returns the squares that the review marks.
    marks: Callable[[Board, Direction, Direction, Home], Squares]
    tip: Tip
    # Whether a move that broke the habit looks wrong even to a reader who doesn't know the home.
    is_obvious_break: Callable[[Board, Direction, Home], bool] = lambda board, played, home: True
    # Whether a board looks as the sentence asks. Some habits show only in a choice of moves.
    is_shown: Callable[[Board, Home], bool] = lambda board, home: True

    def best(self, choices: Choices, home: Home) -> Choices:
        if len(choices) < 2:
            return choices
        measures = {move: self.measure(after, home) for move, after in choices.items()}
        most = max(measures.values())
        return {move: after for move, after in choices.items() if measures[move] == most}
