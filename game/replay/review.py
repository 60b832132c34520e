"""The coach's review of a game's link: one habit at once, and turning points when asked for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.coach import REVIEWS
from game.coach.marks import named_squares
from game.coach.review import findings, reason_for
from game.coach.slips import Slip, Step
from game.domain.game import Game
from game.domain.recording import Recording
from game.links.games import code_of, games_of, recording_in
from game.play.hints import say
from game.play.modes.retry import retry_link
from game.replay.habit import habit_context
from game.replay.still import still
from game.replay.summary import can_review, link_view, summary_context
from game.saves.saved_game import edition_of
from game.web import is_htmx
from game.words import translated

Context = dict[str, object]


@link_view
def review_page(request: HttpRequest, code: str) -> HttpResponse:
    recording = recording_in(code)
    with REVIEWS.turn():
        games = list(games_of(recording))
        context = summary_context(request, recording, games[-1])
        if can_review(recording) and not context["withholds_hints"]:
            context |= _turning_points(recording, games[0])
        if not is_htmx(request):
            context |= habit_context(request, recording, [game.board for game in games], games[-1])
    if not is_htmx(request):
        return render(request, "replay/review.html", context)
    # With `part`, the turning points' dots on the replay's chart come too.
    template = "_review_part" if request.GET.get("part") == "1" else "_review"
    response = render(request, f"replay/{template}.html", context)
    # As with a board, the page swaps in nothing without it, so a proxy's page can't get in.
    response["Cupcakes-Reply"] = "review"
    return response


def _turning_points(recording: Recording, first: Game) -> Context:
    found = findings(first, recording.letters)
    return {
        "praise": say(found.praise, edition_of(recording.opening)),
        "moments": [
            _moment(recording, first.moves + slip.step, slip, step) for slip, step in found.slips
        ],
    }


def _moment(recording: Recording, at: int, slip: Slip, step: Step) -> Context:
    edition, reason = translated(edition_of(recording.opening)), reason_for(slip, step)
    return {
        "at": at,
        "spot": round(100 * slip.step / len(recording.letters), 2),
        "played": step.played,
        "better": slip.better,
        "reason": say(reason, edition),
        "still": still(step.board, named_squares(reason, step.board, slip.better), edition),
        "try_from_here": retry_link(code_of(recording), at, better=slip.better, review=1),
    }
