"""A hint: the move to make, why, and how the other directions compare."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from game.coach.choice import choose, margin
from game.coach.packed import SIZE, pack
from game.coach.reasons import Claim, NameOf, best_claim, risk
from game.coach.search import Ratings, rate_moves
from game.domain.board import Board, Direction, legal_directions, slide
from game.domain.words import gettext_noop

# A move up to this many margins behind the chosen one is "Okay". At the limit it has half a bar.
OKAY_MARGINS = 4
# Only the chosen move fills its bar, and only an impossible one has none.
SHORTEST_BAR, LONGEST_OTHER_BAR = 5, 95
# Translators: follows a direction, for a move with no gain that can be seen at once.
BEST_OUTLOOK = gettext_noop("looks best a few moves ahead")


class Verdict(StrEnum):
    """The value is the text to show, and the name is for a CSS class."""

    BEST = "Best"
    GOOD = "Good too"
    OKAY = "Okay"
    WEAK = "Not so good"
    RISKY = "Risky"
    IMPOSSIBLE = "Can’t move"


class Option(NamedTuple):
    direction: Direction
    verdict: Verdict
    # The length of its bar, from 0 to 100. It is not a probability.
    share: int
    # The chances in 100 that the very next tile ends the game: 0, 10, 90 or 100.
    risk: int


class Advice(NamedTuple):
    direction: Direction
    reason: str
    # Up, down, left and right.
    options: tuple[Option, ...]

    @property
    def risky(self) -> list[Direction]:
        """The directions that may end the game at once. The chosen one can be among them."""
        return [option.direction for option in self.options if option.risk]


def advise(
    board: Board, name_of: NameOf = str, *, among: Collection[Direction] = ()
) -> Advice | None:
    """None if there is no move, or the board is not 4 by 4."""
    if not (compared := compare_moves(board, among)):
        return None
    chosen, reason, options = compared
    return Advice(chosen, reason.in_english(name_of), options)


def compare_moves(
    board: Board, among: Collection[Direction] = ()
) -> tuple[Direction, Claim, tuple[Option, ...]] | None:
    """Advice before it is put into words. A lesson names the moves to choose `among`."""
    if board.size != SIZE or not legal_directions(board):
        return None
    ratings = rate_moves(pack(board))
    allowed = {move: rating for move, rating in ratings.items() if move in among} or ratings
    chosen = choose(board, allowed)
    options = tuple(
        _option(board, move, chosen, allowed) if move in allowed else _ruled_out(board, move)
        for move in Direction
    )
    return chosen, best_claim(board, chosen) or Claim(BEST_OUTLOOK), options


def _ruled_out(board: Board, direction: Direction) -> Option:
    if slide(board, direction).board == board:
        return Option(direction, Verdict.IMPOSSIBLE, 0, 0)
    danger = risk(board, direction)
    return Option(direction, Verdict.RISKY if danger else Verdict.WEAK, SHORTEST_BAR, danger)


def _option(board: Board, direction: Direction, chosen: Direction, ratings: Ratings) -> Option:
    danger = risk(board, direction)
    if direction is chosen:
        return Option(direction, Verdict.BEST, 100, danger)
    behind, okay = max(ratings[chosen] - ratings[direction], 0), OKAY_MARGINS * margin(board)
    share = min(max(100 * okay // (okay + behind), SHORTEST_BAR), LONGEST_OTHER_BAR)
    if danger:
        verdict = Verdict.RISKY
    elif behind <= margin(board):
        verdict = Verdict.GOOD
    else:
        verdict = Verdict.OKAY if behind <= okay else Verdict.WEAK
    return Option(direction, verdict, share, danger)


class Hint(NamedTuple):
    direction: Direction
    # Completes a sentence that starts with the direction: "merges a pair (Lemon)".
    reason: str


def suggest(board: Board, name_of: NameOf = str) -> Hint | None:
    """The move to make and why. None if there is no move, or the board is not 4 by 4."""
    advice = advise(board, name_of)
    return Hint(advice.direction, advice.reason) if advice else None
