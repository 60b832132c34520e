"""Reviews a game: its turning points, and what went well. See docs/coach.md."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.coach.choice import choose, held_corners
from game.coach.packed import SIZE, pack
from game.coach.reasons import Claim, NameOf
from game.coach.search import rate_moves
from game.coach.slips import find_slips
from game.domain.board import Board, Direction
from game.domain.game import Game, Win, play
from game.domain.words import gettext_noop

SAMPLE_SIZE = 50
LONG_RUN = 50
# Translators: praises a game, under the heading "What went well".
STEADY = gettext_noop("Moves in a row with the biggest tile in a corner: %(number)s.")


class TurningPoint(NamedTuple):
    # How many of the directions given came before it.
    step: int
    # The same, counted from the game's deal: `step` plus the opening's own moves.
    moves_before: int
    board: Board
    played: Direction
    better: Direction
    # Completes a sentence that starts with the better direction, as a hint's reason does.
    reason: str


class Agreement(NamedTuple):
    agreed: int
    # How many moves were looked at, of how many in all.
    sampled: int
    moves: int

    @property
    def is_sample(self) -> bool:
        return self.sampled < self.moves


class Review(NamedTuple):
    # In the order of the game. Empty if no move was clearly worse than the hint's.
    turning_points: tuple[TurningPoint, ...]
    went_well: str
    agreement: Agreement


def review(opening: Game, directions: Iterable[Direction], name_of: NameOf = str) -> Review:
    """Raises ValueError for a board that is not 4 by 4, or a move that changes nothing."""
    moves = [Direction(move) for move in directions]
    boards = _boards(opening, moves)
    points = tuple(
        TurningPoint(
            step=slip.step,
            moves_before=opening.moves + slip.step,
            board=slip.board,
            played=slip.played,
            better=slip.better,
            reason=slip.reason.in_english(name_of),
        )
        for slip in find_slips(boards, moves)
    )
    praise = find_praise(boards) or Claim("The biggest tile is %(tile)s.", (boards[-1].top_tile,))
    return Review(points, praise.in_english(name_of), measure_agreement(boards, moves))


def _boards(opening: Game, directions: Sequence[Direction]) -> list[Board]:
    if opening.board.size != SIZE:
        raise ValueError(f"Only a game on a {SIZE}×{SIZE} board can be reviewed.")
    # With the win behind it, play doesn't stop there.
    outcome = play(opening._replace(win=Win.PAST), directions)
    if len(outcome.moves) < len(directions):
        raise ValueError("The game has a move that changes nothing.")
    return [*[move.before for move in outcome.moves], outcome.game.board]


def measure_agreement(boards: Sequence[Board], directions: Sequence[Direction]) -> Agreement:
    """How often the player chose the hint's move, in a sample spread evenly over the game."""
    moves = len(directions)
    size = min(moves, SAMPLE_SIZE)
    sample = [(2 * place + 1) * moves // (2 * size) for place in range(size)]
    agreed = [directions[at] == choose(boards[at], rate_moves(pack(boards[at]))) for at in sample]
    return Agreement(sum(agreed), size, moves)


def find_praise(boards: Sequence[Board]) -> Claim | None:
    """Only for what takes care. It never says "you", since a friend may be reading."""
    runs = groupby([bool(held_corners(board)) for board in boards[1:]])
    longest = max([len(list(run)) for is_held, run in runs if is_held], default=0)
    return Claim(STEADY, number=longest) if longest >= LONG_RUN else None
