"""The guides. They set no cookie and need no script."""

from typing import TYPE_CHECKING, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from game.editions import FIRST
from game.guides.facts import TILES_PAGE_NAME
from game.words import translated

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Guide(NamedTuple):
    # Names its route and its template.
    key: str
    name: "StrOrPromise"
    description: "StrOrPromise"


_GUIDES = (
    Guide(
        "how-to-play",
        _("How to play"),
        _("The rules of 2048 in pictures: sliding, merging, scoring, winning and undoing a move."),
    ),
    Guide(
        "tips",
        _("Tips"),
        _("A plan for reaching 2048, one habit at a time, with positions to try."),
    ),
    Guide(
        "cupcakes",
        TILES_PAGE_NAME,
        _("Every tile in order, from 2 to 2048 and beyond, with its picture, name and value."),
    ),
    Guide(
        "about",
        _("About"),
        _("How this site is built, what it stores in your browser, and who made 2048 first."),
    ),
)
GUIDES = {guide.key: guide for guide in _GUIDES}


@require_safe
# The colour scheme is chosen in a cookie.
@vary_on_cookie
def read(request: HttpRequest, key: str) -> HttpResponse:
    guide = GUIDES[key]
    context = {
        "title": f"{guide.name} · {translated(FIRST).title}",
        "description": guide.description,
        "canonical": reverse(guide.key),
        "guide": guide,
    }
    return render(request, f"guides/{guide.key}.html", context)
