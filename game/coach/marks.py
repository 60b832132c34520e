"""Which squares to mark, on the board before a move, to show the reason for that move."""

from itertools import chain

from game.coach import reasons
from game.coach.reasons import Claim
from game.coach.squares import SIDE_BY_SIDE, Squares, origins
from game.domain.board import Board, Direction, slide


def named_squares(claim: Claim, board: Board, direction: Direction) -> Squares:
    """The tiles that a claim about this move speaks of."""
    slid = slide(board, direction)
    after = slid.board.cells
    if claim.words in reasons.FREES.values():
        ends = list(slid.merges)
    elif claim.words in (reasons.MERGES, reasons.MAKES):
        made = claim.tiles[0] * (2 if claim.words == reasons.MERGES else 1)
        ends = [square for square in slid.merges if after[square] == made]
    elif claim.words in reasons.OF_NEIGHBOURS:
        pairs = [pair for pair in SIDE_BY_SIDE if {after[at] for at in pair} == set(claim.tiles)]
        ends = list(chain(*pairs))
    else:
        ends = [square for square, value in enumerate(after) if value in claim.tiles]
    return origins(board, direction, ends)
