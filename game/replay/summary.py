"""What the replay, the review and the text to share have in common."""

from datetime import date
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from game import coach
from game.domain.game import Game, Status
from game.domain.opening import Opening
from game.domain.story import Story
from game.links.games import replay_address
from game.play.modes.daily import opening_on
from game.saves.save import Save, UnreadableSaveError
from game.saves.saved_game import edition_of
from game.web import View, absolute, require_method


def link_view(view: View) -> View:
    """A link's pages are one player's own, and dear to make, so crawlers are kept off."""

    @wraps(view)
    def answer(request: HttpRequest, code: str = "") -> HttpResponse:
        require_method(request, "GET", "HEAD")
        response = view(request, code)
        response["X-Robots-Tag"] = "noindex, nofollow"
        patch_vary_headers(response, ["HX-Request"])
        return response

    return answer


def summary_context(request: HttpRequest, story: Story, last: Game) -> dict[str, object]:
    edition, address = edition_of(story.opening), replay_address(story)
    return {
        "edition": edition,
        "last": last,
        "top_tile": edition.tile(last.board.top_tile),
        "is_over": last.status is Status.OVER,
        "is_unplayed": not (story.letters or story.start),
        "start": story.start,
        "day": day_of(story.opening),
        "position": story.opening.position,
        "address": address,
        "link": absolute(request, address),
        "can_review": can_review(story),
    }


def can_review(story: Story) -> bool:
    return story.opening.size == coach.SIZE and bool(story.letters)


def day_of(opening: Opening) -> date | None:
    """Anybody can write a date into a link, so it counts only with that day's own deal."""
    return opening.day if opening.day and opening == opening_on(opening.day) else None


def watchers_choices(request: HttpRequest) -> tuple[bool, date]:
    """From the watcher's save: whether Numbers is on, and their latest daily bake."""
    save = Save(request.session)
    try:
        return save.numbers, save.calendar.best_day
    except UnreadableSaveError:
        return False, date.min
