"""What the replay, the review and the text to share have in common."""

from collections.abc import Mapping
from datetime import date
from functools import wraps
from typing import Any

from django.core.handlers.wsgi import get_str_from_wsgi
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from game import coach
from game.domain.game import Game, Status
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.links.games import code_of, replay_address
from game.links.query import fields_of, rival_in
from game.links.word import nickname_in, word_in
from game.play.modes.daily import opening_on
from game.replay.watcher import watcher_of
from game.saves.saved_game import edition_of
from game.web import View, absolute
from game.words import translated


def link_view(view: View) -> View:
    """A link's pages are one player's own, and expensive to make, so crawlers are kept off."""

    @require_safe
    @wraps(view)
    def answer(request: HttpRequest, code: str = "") -> HttpResponse:
        response = view(request, code)
        response["X-Robots-Tag"] = "noindex, nofollow"
        patch_vary_headers(response, ["HX-Request"])
        return response

    return answer


def summary_context(
    request: HttpRequest, recording: Recording, last: Game, fields: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """`fields` are those of the game's link, if the request was not for that link."""
    edition, code = translated(edition_of(recording.opening)), code_of(recording)
    address, watcher = reverse("replay", args=[code]), watcher_of(request, recording.opening)
    if fields is None:
        # As it came, since a nickname's last punctuation counts only while it is escaped.
        fields = fields_of(get_str_from_wsgi(request.META, "QUERY_STRING", ""))
    rival, word, nickname = (
        rival_in(fields),
        word_in(fields, recording.opening),
        nickname_in(fields),
    )
    link = replay_address(recording, rival, word, nickname)
    return {
        "word": word,
        "nickname": nickname,
        "rival": rival,
        "rivals_tile": rival and edition.tile(rival.top_tile),
        "lead": rival and last.score - rival.score,
        # What links between this game's pages carry on, by {% querystring kept %}.
        "kept": QueryDict(link.partition("?")[2]),
        "edition": edition,
        "last": last,
        "top_tile": edition.tile(last.board.top_tile),
        "is_over": last.status is Status.OVER,
        "is_unplayed": not (recording.letters or recording.start),
        # A second try starts part of the way through too, but at its own position.
        "has_lost_moves": recording.start and recording.start.board != recording.opening.position,
        "start": recording.start,
        "day": day_of(recording.opening),
        "position": recording.opening.position,
        "code": code,
        "address": address,
        "link": absolute(request, link),
        "can_review": can_review(recording),
        "numbers": watcher.numbers,
        "watcher": watcher,
        "withholds_hints": watcher.is_competing,
    }


def can_review(recording: Recording) -> bool:
    return recording.opening.size == coach.SIZE and bool(recording.letters)


def day_of(opening: Opening) -> date | None:
    """Anybody can write a date into a link, so it counts only with that day's own deal."""
    return opening.day if opening.day and opening == opening_on(opening.day) else None
