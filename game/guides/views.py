"""The guides. They set no cookie and need no script."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from game.editions import CLASSIC
from game.guides.example import PRACTICE
from game.guides.examples import OFFERED


class Guide(NamedTuple):
    # Names its route, its address and its template.
    key: str
    name: str
    description: str


GUIDES = (
    Guide(
        "how-to-play",
        "How to play",
        f"The rules of {CLASSIC.title} in pictures: sliding, merging, scoring, winning, undo, "
        "and how your game is saved.",
    ),
    Guide(
        "tips",
        "Tips",
        f"How to reach the {CLASSIC.prize.title}: hold a corner, guard your free squares and "
        "recover from a slip, with positions to try.",
    ),
    Guide(
        "cupcakes",
        "All cupcakes",
        "Every cupcake of every edition in order, with its picture, name and value, from "
        f"{CLASSIC.ladder[0].name} to the {CLASSIC.ladder[-1].title}.",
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
        "title": f"{guide.name} · {CLASSIC.title}",
        "description": guide.description,
        "canonical": reverse(guide.key),
        "guide": guide,
        "guides": GUIDES,
    }
    return render(request, f"guides/{guide.key}.html", context)


def practice_examples(request: HttpRequest) -> HttpResponse:
    """What Practice shows while there is no practice game to resume."""
    context = {
        "title": PRACTICE.title,
        "description": PRACTICE.description,
        "canonical": PRACTICE.address,
        "guides": GUIDES,
        "offered": OFFERED,
    }
    return render(request, "guides/practice.html", context)
