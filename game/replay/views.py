"""The replay that a game's link opens. It only ever reads a save."""

import re
from datetime import date, timedelta

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from game.domain.story import Story
from game.links.code import find_code, read_code
from game.links.games import replay_address, turn_to_replay
from game.play.modes import CHALLENGE
from game.replay.summary import day_of, link_view, summary_context, watchers_choices
from game.replay.timeline import chart_of, timeline_of
from game.saves.saved_game import edition_of
from game.web import RefusalError, checked

# How far the world's clocks are from UTC.
EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=-12), timedelta(hours=14)


class AtField(forms.IntegerField):
    def to_python(self, value: str | None) -> int | None:
        # A chat program may take the sentence's last mark for part of the link.
        number = re.fullmatch(r"(\d+)[\W_]*", value or "")
        return super().to_python(number[1] if number else value)


class ReplayForm(forms.Form):
    at = AtField(min_value=0, required=False)


@link_view
def watch(request: HttpRequest, code: str) -> HttpResponse:
    story, at = read_code(code), checked(ReplayForm(request.GET))["at"]
    with turn_to_replay(story):
        timeline = timeline_of(story, at)
    if at and at > timeline.last.moves:
        raise RefusalError(f"at: This game ends at move {timeline.last.moves:,}.")
    edition, day = edition_of(story.opening), day_of(story.opening)
    numbers, latest_bake = watchers_choices(request)
    context = summary_context(request, story, timeline.last) | {
        "timeline": timeline,
        "chart": chart_of(timeline, edition) if story.letters else None,
        "tiles": [edition.tile(value) for value in timeline.values],
        "numbers": numbers,
        "spoils_the_bake": day and day > latest_bake and _is_today_somewhere(day),
        "challenge": f"{CHALLENGE.address}?game={find_code(code)}",
        "deal": replay_address(Story(story.opening)),
    }
    return render(request, "replay/page.html", context)


@link_view
def tidy(request: HttpRequest, code: str) -> HttpResponse:
    """For a link that has lost its last slash, or gained something after it."""
    address = reverse("review" if "/review" in code else "replay", args=[find_code(code)])
    query = request.GET.urlencode()
    return HttpResponseRedirect(f"{address}?{query}" if query else address)


def _is_today_somewhere(day: date) -> bool:
    now = timezone.now()
    return (now + EARLIEST_ZONE).date() <= day <= (now + LATEST_ZONE).date()
