"""The guides. They set no cookie and need no script."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from game.editions import FIRST
from game.guides.facts import COUNTER, COUNTER_NOUNS


class Guide(NamedTuple):
    # Names its route and its template.
    key: str
    name: str
    description: str


_GUIDES = (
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
GUIDES = {guide.key: guide for guide in _GUIDES}


@require_safe
# The colour scheme is chosen in a cookie.
@vary_on_cookie
def read(request: HttpRequest, key: str) -> HttpResponse:
    guide = GUIDES[key]
    context = {
        "title": f"{guide.name} · {FIRST.title}",
        "description": guide.description,
        "canonical": reverse(guide.key),
        "guide": guide,
    }
    return render(request, f"guides/{guide.key}.html", context)
