"""The coach's review of a game's link: one habit, and the turning points."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.coach import REVIEWS
from game.coach.marks import named_squares
from game.coach.review import find_praise
from game.coach.slips import Slip, find_slips, last_climb
from game.domain.board import Board
from game.domain.recording import Recording
from game.links.games import code_of, games_of, limit_long_replay, recording_in
from game.play.hints import say
from game.play.modes.retry import retry_link
from game.replay.habit import habit_context
from game.replay.still import still
from game.replay.summary import can_review, link_view, summary_context
from game.saves.saved_game import edition_of
from game.web import is_htmx
from game.words import translated

Context = dict[str, object]
# Enough to make an 8192. Anybody can write a longer link, and a class must not queue behind those.
LONGEST_USUAL_GAME = 5000


@link_view
def review_page(request: HttpRequest, code: str) -> HttpResponse:
    recording = recording_in(code)
    with turn_to_review(recording):
        games = list(games_of(recording))
        boards = [game.board for game in games]
        context = summary_context(request, recording, games[-1])
        if not context["withholds_hints"]:
            context |= turning_points_context(recording, boards)
        if not is_htmx(request):
            context |= habit_context(request, recording, boards, games[-1])
    if not is_htmx(request):
        return render(request, "replay/review.html", context)
    context["sends_dots"] = request.GET.get("part") == "1"
    response = render(request, "replay/_review.html", context)
    response["Cupcakes-Reply"] = "review"
    return response


def turn_to_review(recording: Recording) -> AbstractContextManager[None]:
    """Entering may raise BusyError."""
    is_usual = can_review(recording) and len(recording.letters) <= LONGEST_USUAL_GAME
    return REVIEWS.turn() if is_usual else limit_long_replay(recording)


def turning_points_context(recording: Recording, boards: Sequence[Board]) -> Context:
    """For replay/_review.html. `boards` has the board at the start and after each move."""
    if not can_review(recording):
        return {}
    edition = translated(edition_of(recording.opening))
    slips, praise = find_slips(boards, recording.directions), find_praise(boards)
    stopped_next_tile = slips and slips[0].step in last_climb(boards)
    return {
        "moments": [_moment(recording, slip) for slip in slips],
        "missed_tile": stopped_next_tile and edition.tile(2 * boards[-1].top_tile),
        "praise": praise and say(praise, edition),
    }


def _moment(recording: Recording, slip: Slip) -> Context:
    edition, reason = translated(edition_of(recording.opening)), slip.reason
    at = slip.step + (recording.start.moves if recording.start else 0)
    return {
        "at": at,
        "spot": round(100 * slip.step / len(recording.letters), 2),
        "played": slip.played,
        "better": slip.better,
        "reason": say(reason, edition),
        "still": still(slip.board, named_squares(reason, slip.board, slip.better), edition),
        "try_from_here": retry_link(code_of(recording), at, better=slip.better, review=1),
    }
