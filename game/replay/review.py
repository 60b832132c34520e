"""What the replay, the review and the text to share tell their templates."""

from datetime import date, timedelta

from django.http import HttpRequest
from django.utils import timezone

from game import coach
from game.addresses import absolute
from game.coach.review import TurningPoint, review
from game.domain.game import Game, Status
from game.domain.opening import Opening
from game.domain.story import Story
from game.editions import Edition
from game.modes import CHALLENGE, MODES
from game.modes.daily import opening_on
from game.modes.practice import opening_at
from game.replay.chart import chart_of
from game.replay.links import games_of, last_game, replay_address
from game.replay.reel import Reel
from game.saves.save import Save, UnreadableSaveError
from game.saves.saved_game import SavedGame, edition_of

# How far the world's clocks are from UTC.
EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=-12), timedelta(hours=14)


def result_context(request: HttpRequest, story: Story, last: Game) -> dict[str, object]:
    edition, address = edition_of(story.opening), replay_address(story)
    return {
        "edition": edition,
        "last": last,
        "top_tile": edition.tile(last.board.top_tile),
        "is_over": last.status is Status.OVER,
        "is_unplayed": not (story.letters or story.start),
        "start": story.start,
        "day": _day_of(story.opening),
        "position": story.opening.position,
        "address": address,
        "link": absolute(request, address),
        "can_review": can_review(story),
    }


def replay_context(request: HttpRequest, code: str, story: Story, reel: Reel) -> dict[str, object]:
    edition, first, shown, last = edition_of(story.opening), reel.first, reel.shown, reel.last
    numbers, latest_bake = _from_the_save(request)
    day = _day_of(story.opening)
    return result_context(request, story, last) | {
        "reel": reel,
        "first": first,
        "shown": shown,
        "earlier": max(shown.moves - 1, first.moves),
        "later": min(shown.moves + 1, last.moves),
        "room": shown.board.cells.count(0),
        "chart": chart_of(reel, edition) if story.letters else None,
        "tiles": [edition.tile(2**power) for power in range(1, _powers(last))],
        "numbers": numbers,
        "spoils_the_bake": day and day > latest_bake and _is_today_somewhere(day),
        "challenge": f"{CHALLENGE.address}?game={code}",
        "deal": replay_address(Story(story.opening)),
    }


def review_context(request: HttpRequest, story: Story) -> dict[str, object]:
    """Raises BadLinkError."""
    first, last = next(games_of(story)), last_game(story)
    context = result_context(request, story, last) | {"numbers": _from_the_save(request)[0]}
    if not can_review(story):
        return context
    edition = edition_of(story.opening)
    found = review(first, story.directions, lambda value: edition.tile(value).name)
    moments = [_moment(point, edition) for point in found.turning_points]
    return context | {"review": found, "moments": moments}


def can_review(story: Story) -> bool:
    return story.opening.size == coach.SIZE and bool(story.letters)


def _moment(point: TurningPoint, edition: Edition) -> dict[str, object]:
    practice = SavedGame.deal(opening_at(point.board, edition))
    return {
        "point": point,
        "rows": [[value and edition.tile(value) for value in row] for row in point.board.rows],
        "practice": MODES["practice"].link(practice, fresh=1),
    }


def _powers(last: Game) -> int:
    """One more than the highest that the game can show. Chance may deal a 4 at any time."""
    return max(last.board.top_tile, 4).bit_length()


def _day_of(opening: Opening) -> date | None:
    """Anybody can write a date into a link, so it counts only with that day's own deal."""
    return opening.day if opening.day and opening == opening_on(opening.day) else None


def _is_today_somewhere(day: date) -> bool:
    now = timezone.now()
    return (now + EARLIEST_ZONE).date() <= day <= (now + LATEST_ZONE).date()


def _from_the_save(request: HttpRequest) -> tuple[bool, date]:
    """The watcher's choice of Numbers, and the last day that they baked. It is only read."""
    save = Save(request.session)
    try:
        return save.numbers, save.calendar.best_day
    except UnreadableSaveError:
        return False, date.min
