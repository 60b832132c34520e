"""The replay that a game's link opens. It only ever reads a save."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.domain.recording import Recording
from game.links.code import find_code
from game.links.games import code_of, limit_long_replay, recording_in
from game.links.query import at_in, fields_in, query_of
from game.play.modes import CHALLENGE
from game.play.modes.addresses import page_address
from game.replay.advice import advice_context
from game.replay.habit import habit_context
from game.replay.review import turn_to_review, turning_points_context
from game.replay.summary import link_view, summary_context
from game.replay.timeline import Timeline, chart_of, timeline_of
from game.replay.watcher import Watcher
from game.web import RefusalError, is_htmx

# How far the world's clocks are from UTC.
EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=-12), timedelta(hours=14)
SWITCHES = ("hint", "numbers")


@link_view
def watch(request: HttpRequest, code: str) -> HttpResponse:
    recording, fields = recording_in(code), fields_in(request.GET)
    is_hint_alone = is_htmx(request) and "hint" in fields
    with limit_long_replay(recording) if is_hint_alone else turn_to_review(recording):
        timeline = _timeline(recording, at_in(fields))
        context = summary_context(request, recording, timeline.last)
        if not is_hint_alone:
            context |= habit_context(request, recording, timeline.boards, timeline.last)
        if not (is_hint_alone or context["withholds_hints"]):
            context |= turning_points_context(recording, timeline.boards)
    if not context["withholds_hints"]:
        context |= advice_context(recording, timeline, fields)
    if is_hint_alone:
        response = render(request, "replay/_hint.html", context)
        response["Cupcakes-Reply"] = "hint"
        return response
    # Hint and Numbers stay as they are from link to link. Neither is stored.
    context["kept"] = context["kept"].copy()
    context["kept"].update({name: fields[name] for name in SWITCHES if name in fields})
    if "numbers" in fields:
        context["numbers"] = fields["numbers"].startswith("1")
    edition = context["edition"]
    deal = {"game": context["code"], "word": context["word"]}
    context |= _spoiler(context["day"], context["watcher"]) | {
        "timeline": timeline,
        "chart": chart_of(timeline, edition) if recording.letters else None,
        "tiles": [edition.tile(value) for value in timeline.values],
        "challenge": page_address(CHALLENGE) + query_of(deal),
    }
    return render(request, "replay/page.html", context)


@link_view
def tidy(request: HttpRequest, code: str) -> HttpResponse:
    """For a link that has lost its last slash, or gained something after it."""
    address = reverse("review" if "/review" in code else "replay", args=[find_code(code)])
    # As it came, since a nickname's last punctuation counts only while it is escaped.
    query = request.META.get("QUERY_STRING", "")
    return HttpResponseRedirect(f"{address}?{query}" if query else address)


def _timeline(recording: Recording, at: int | None) -> Timeline:
    timeline = timeline_of(recording, at)
    if at and at > timeline.last.moves:
        problem = _("This game ends at move %(move)s.") % {"move": timeline.last.moves}
        context = {"whole_game": reverse("replay", args=[code_of(recording)])}
        raise RefusalError(problem, field="at", page="links/bad_link.html", context=context)
    return timeline


def _spoiler(day: date | None, watcher: Watcher) -> dict[str, object]:
    """The page goes by UTC's date, as the daily bake does, until spoiler.js knows the reader's."""
    now = timezone.now()
    earliest, latest = (now + EARLIEST_ZONE).date(), (now + LATEST_ZONE).date()
    return {
        "may_spoil": day and day > watcher.latest_bake and earliest <= day <= latest,
        "is_todays": day == now.date(),
    }
