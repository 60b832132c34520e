"""The coach's review of a game's link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.coach import REVIEWS
from game.coach.review import TurningPoint, review
from game.domain.story import Story
from game.editions import Edition
from game.links.code import read_code
from game.links.games import games_of, last_game
from game.play.modes import PRACTICE
from game.play.modes.practice import opening_at
from game.replay.summary import can_review, link_view, summary_context, watchers_choices
from game.saves.saved_game import SavedGame, edition_of
from game.web import is_htmx


@link_view
def review_page(request: HttpRequest, code: str) -> HttpResponse:
    story = read_code(code)
    with REVIEWS.turn():
        context = summary_context(request, story, last_game(story)) | _findings(story)
    context["numbers"], _ = watchers_choices(request)
    if not is_htmx(request):
        return render(request, "replay/review.html", context)
    response = render(request, "replay/_review.html", context)
    # As with a board, the page swaps in nothing without it, so a proxy's page can't get in.
    response["Cupcakes-Reply"] = "review"
    return response


def _findings(story: Story) -> dict[str, object]:
    if not can_review(story):
        return {}
    edition = edition_of(story.opening)
    found = review(next(games_of(story)), story.directions, lambda value: edition.tile(value).name)
    return {"review": found, "moments": [_moment(point, edition) for point in found.turning_points]}


def _moment(point: TurningPoint, edition: Edition) -> dict[str, object]:
    practice = SavedGame.deal(opening_at(point.board, edition))
    return {
        "point": point,
        "rows": [[value and edition.tile(value) for value in row] for row in point.board.rows],
        "practice": PRACTICE.link(practice, fresh=1),
    }
