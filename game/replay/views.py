"""The pages of a link. They only ever read a save."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from game.coach.gate import REVIEWS
from game.forms import BadInputError, valid
from game.replay.code import BadLinkError, find_code, read_code
from game.replay.context import replay_context, review_context
from game.replay.links import turn_to_replay
from game.replay.reel import reel_of
from game.views.busy import unless_busy
from game.views.errors import is_htmx, refuse

LinkView = Callable[[HttpRequest, str], HttpResponse]


class AtField(forms.IntegerField):
    def to_python(self, value: str | None) -> int | None:
        # A chat program may take the sentence's last mark for part of the link.
        number = re.fullmatch(r"(\d+)[\W_]*", value or "")
        return super().to_python(number[1] if number else value)


class ReplayForm(forms.Form):
    at = AtField(min_value=0, required=False)


def link_view(view: LinkView) -> LinkView:
    """Gives each refusal its page, and keeps crawlers off."""

    @wraps(view)
    def answer(request: HttpRequest, code: str = "") -> HttpResponse:
        try:
            response = unless_busy(view)(request, code)
        except BadLinkError as error:
            response = _bad_link(request, error)
        except BadInputError as error:
            response = refuse(request, str(error))
        response["X-Robots-Tag"] = "noindex, nofollow"
        patch_vary_headers(response, ["HX-Request"])
        return response

    return require_safe(answer)


@link_view
def replay(request: HttpRequest, code: str) -> HttpResponse:
    story, at = read_code(code), valid(ReplayForm, request.GET)["at"]
    with turn_to_replay(story):
        reel = reel_of(story, at)
    if at and at > reel.last.moves:
        raise BadInputError(f"at: This game ends at move {reel.last.moves:,}.")
    context = replay_context(request, find_code(code), story, reel)
    return render(request, "replay/page.html", context)


@link_view
def review(request: HttpRequest, code: str) -> HttpResponse:
    story = read_code(code)
    with REVIEWS.turn():
        context = review_context(request, story)
    if not is_htmx(request):
        return render(request, "replay/review.html", context)
    response = render(request, "replay/_review.html", context)
    # As with a board, the page swaps in nothing without it, so a proxy's page can't get in.
    response["Cupcakes-Reply"] = "review"
    return response


@link_view
def tidy(request: HttpRequest, code: str) -> HttpResponse:
    """For a link that has lost its last slash, or gained something after it."""
    address = reverse("review" if "/review" in code else "replay", args=[find_code(code)])
    query = request.GET.urlencode()
    return HttpResponseRedirect(f"{address}?{query}" if query else address)


def _bad_link(request: HttpRequest, error: BadLinkError) -> HttpResponse:
    if is_htmx(request):
        return refuse(request, str(error))
    context = {"problem": str(error), "fault": error.fault}
    return render(request, "replay/bad_link.html", context, status=HTTPStatus.BAD_REQUEST)
