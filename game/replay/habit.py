"""The part of a review that says what the game lacked, and leads to the next game."""

from collections.abc import Sequence

from django.http import HttpRequest

from game.coach.evidence import Evidence, clearest_example, worst_slip
from game.coach.home import HOMES
from game.coach.lapses import FEWEST_BREAKS, LATEST_MOVES, MOVES_TO_JUDGE, conduct_in_loss
from game.coach.marks import named_squares
from game.coach.plan import PLAN
from game.domain.board import Board
from game.domain.game import Game, Status
from game.domain.recording import Recording
from game.domain.rules import WINNING_TILE
from game.links.games import code_of
from game.play.hints import say
from game.play.modes import PRACTICE
from game.play.modes.addresses import link_to
from game.play.modes.practice import opening_at
from game.play.modes.retry import retry_link
from game.replay.next_game import next_game_context
from game.replay.still import still
from game.replay.summary import can_review
from game.saves.saved_game import SavedGame, edition_of
from game.words import translated

Context = dict[str, object]


def habit_context(
    request: HttpRequest, recording: Recording, boards: Sequence[Board], last: Game
) -> Context:
    """For replay/_habit.html. `boards` has the board at the start and after each move."""
    context = next_game_context(request, recording)
    position = recording.opening.position
    began_past_the_win = position and position.top_tile >= WINNING_TILE
    if not can_review(recording) or last.status is not Status.OVER or began_past_the_win:
        return context
    if last.board.top_tile >= WINNING_TILE:
        return context | {"has_won": True}
    return context | _verdict(recording, boards)


def _verdict(recording: Recording, boards: Sequence[Board]) -> Context:
    if not (conduct := conduct_in_loss(recording, boards)):
        return {}
    home, breaks, missing = conduct
    if missing:
        example = clearest_example(missing, home, breaks)
        return {"lapse": conduct.lapse, "coached_habit": missing, **_shown(example, recording)}
    # What remains to be said is about every move of the game.
    if recording.start or not MOVES_TO_JUDGE <= len(recording.letters) <= LATEST_MOVES:
        return {}
    if not (slip := worst_slip(home, breaks)):
        return {"kept_every_habit": not breaks, "kept_to_the_plan": True}
    return {
        "slip": slip,
        "has_many_slips": len(breaks) >= FEWEST_BREAKS,
        # The coach then speaks up at a slip from any habit.
        "coached_habit": PLAN[-1],
        **_shown(slip, recording),
    }


def _shown(evidence: Evidence, recording: Recording) -> Context:
    """For replay/_evidence.html. A board that doesn't prove the habit gets no lesson in it."""
    edition, home = edition_of(recording.opening), HOMES.index(evidence.home)
    if evidence.step is None:
        at = None
        try_it = link_to(PRACTICE, SavedGame.deal(opening_at(evidence.board, edition)), fresh=1)
    else:
        at = evidence.step + (recording.start.moves if recording.start else 0)
        habit = evidence.habit.id if evidence.is_plain else ""
        try_it = retry_link(
            code_of(recording),
            at,
            better=evidence.better,
            habit=habit,
            home=home,
            review=int(not habit),
        )
    # A slip on an untidy board is explained by what the better move does, as a turning point is.
    reason = None if evidence.is_plain or evidence.is_from_tip else evidence.reason
    marked = named_squares(reason, evidence.board, evidence.better) if reason else evidence.marked
    return {
        "evidence": evidence,
        "evidence_at": at,
        "evidence_reason": reason and say(reason, translated(edition)),
        "evidence_home": home,
        "evidence_still": still(evidence.board, marked, translated(edition)),
        "try_it": try_it,
    }
