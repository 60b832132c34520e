"""What a screen reader is told after each reply."""

from django.utils.translation import gettext as _

from game.coach import Advice
from game.domain.game import Move, Outcome, Status, Win
from game.editions import Edition
from game.words import DIRECTION_NAMES, any_of, listed

# Of a longer batch only the latest are told, since nobody would wait for them all.
MOST_MOVES_TOLD = 8


def of_hint(hint: Advice) -> str:
    values = {"direction": DIRECTION_NAMES[hint.direction], "reason": hint.reason}
    # Translators: read aloud, as in "Hint. Left: merges a pair (Lemon)."
    sentences = [_("Hint. %(direction)s: %(reason)s.") % values]
    if hint.risky:
        risky = any_of(hint.risky)
        sentences.append(_("%(directions)s could end the game.") % {"directions": risky})
    return " ".join(sentences)


def of_deal(size: int) -> str:
    return _("New game on a %(size)s by %(size)s board.") % {"size": size}


def of_outcome(edition: Edition, outcome: Outcome) -> str:
    game = outcome.game
    # Translators: read aloud after each move.
    sentences = [*_events(edition, outcome), _("Score %(score)s.") % {"score": game.score}]
    if game.win is Win.SHOWING:
        sentences += [_("You win!"), f"{edition.tile(game.rules.winning_tile).label}."]
    if game.status is Status.OVER:
        sentences.append(_("Game over."))
    return " ".join(sentences)


def _events(edition: Edition, outcome: Outcome) -> list[str]:
    if outcome.moves:
        return [_move(edition, move) for move in outcome.moves[-MOST_MOVES_TOLD:]]
    if outcome.kept_going:
        # Translators: read aloud when the game goes on after a win.
        return [_("Play on.")]
    return [_("Move undone.") if outcome.undone else _("No tile moved.")]


def _move(edition: Edition, move: Move) -> str:
    board, sentences = move.slide.board, [f"{DIRECTION_NAMES[move.direction]}."]
    if made := [edition.tile(board.cells[square]).label for square in move.slide.merges]:
        # Translators: read aloud. tiles is a list of names, such as "Lemon 8, Strawberry 4".
        sentences.append(_("Merged into %(tiles)s.") % {"tiles": listed(made)})
    row, column = divmod(move.new_tile.square, board.size)
    new = {"tile": edition.tile(move.new_tile.value).label, "row": row + 1, "column": column + 1}
    # Translators: read aloud. tile is a name, such as "Vanilla 2", and may stand as a label.
    return " ".join([*sentences, _("New %(tile)s in row %(row)s, column %(column)s.") % new])
