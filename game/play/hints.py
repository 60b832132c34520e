"""What the coach says, in the player's language."""

from collections.abc import Collection

from django.utils.translation import gettext

from game.coach.advice import Advice, compare_moves
from game.coach.reasons import Claim
from game.domain.board import Board, Direction
from game.editions import Edition
from game.words import translated


def advice_on(board: Board, edition: Edition, among: Collection[Direction] = ()) -> Advice | None:
    if not (compared := compare_moves(board, among)):
        return None
    chosen, reason, options = compared
    return Advice(chosen, say(reason, edition), options)


def say(claim: Claim, edition: Edition) -> str:
    return gettext(claim.words) % claim.values(translated(edition).name_of)
