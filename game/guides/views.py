"""The guides. They set no cookie and need no script."""

from http import HTTPStatus
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from game.editions import FIRST
from game.guides.example import PRACTICE
from game.guides.facts import COUNTER, COUNTER_NOUNS
from game.modes.practice_form import MisnamedError, PracticeForm, tidied


class Guide(NamedTuple):
    # Names its route, its address and its template.
    key: str
    name: str
    description: str


GUIDES = (
    Guide(
        "how-to-play",
        "How to play",
        f"The rules of {FIRST.title} in pictures: sliding, merging, scoring, winning, undo, "
        "replays, challenges, and how your game is saved.",
    ),
    Guide(
        "tips",
        "Tips",
        f"How to reach the {FIRST.prize.title}: hold a corner, guard your free squares and "
        "recover from a slip, with positions to try.",
    ),
    Guide(
        "cupcakes",
        f"All {COUNTER_NOUNS}",
        f"The {COUNTER_NOUNS} of every edition in order, each with its picture, name and value, "
        f"from the {COUNTER[0].ladder[0].title} up.",
    ),
    Guide(
        "about",
        "About",
        "How this site is built, exactly what it stores in your browser, who made 2048 first, "
        "and the licences.",
    ),
)


@require_safe
# The colour scheme is chosen in a cookie.
@vary_on_cookie
def read(request: HttpRequest, guide: Guide) -> HttpResponse:
    context = {
        "title": f"{guide.name} · {FIRST.title}",
        "description": guide.description,
        "canonical": reverse(guide.key),
        "guide": guide,
        "guides": GUIDES,
    }
    return render(request, f"guides/{guide.key}.html", context)


def choose_position(request: HttpRequest) -> HttpResponse:
    """What Practice shows while there is no game to resume, and for a link that is wrong."""
    box = _box(request)
    context = {
        "title": PRACTICE.title,
        "description": PRACTICE.description,
        "canonical": "" if box else PRACTICE.address,
        "guides": GUIDES,
    }
    status = HTTPStatus.BAD_REQUEST if box else HTTPStatus.OK
    return render(request, "guides/practice.html", context | box, status=status)


def _box(request: HttpRequest) -> dict[str, object]:
    """The link's position as it was typed, and what is wrong. Empty if nothing is."""
    try:
        form = PracticeForm(tidied(request.GET))
    except MisnamedError as error:
        return {"typed": error.position, "problem": str(error)}
    if form.is_valid():
        return {}
    name, [problem, *_] = next(iter(form.errors.items()))
    return {
        "typed": form.data.get("board", ""),
        "problem": problem if name == "board" else f"{name}: {problem}",
        "edition": form.cleaned_data["edition"],
    }
