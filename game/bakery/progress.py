"""What My bakery shows: the past games, a shelf for each edition, and a calendar."""

from datetime import date, timedelta
from typing import NamedTuple

from django.urls import reverse
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from game.bakery.contents import SaveContents
from game.bakery.history import history_context
from game.coach.plan import PLAN
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.records import Record
from game.domain.rules import SIZES
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.play.modes.daily import without_future_days
from game.saves.saved_game import DAILY_KEY
from game.words import BAKERY_NAME, page_title, translated

WEEK = 7
WEEKDAYS = (
    # Translators: Monday, over a narrow column of a calendar. One to three letters.
    pgettext_lazy("weekday", "Mo"),
    # Translators: Tuesday, over a narrow column of a calendar. One to three letters.
    pgettext_lazy("weekday", "Tu"),
    # Translators: Wednesday, over a narrow column of a calendar. One to three letters.
    pgettext_lazy("weekday", "We"),
    # Translators: Thursday, over a narrow column of a calendar. One to three letters.
    pgettext_lazy("weekday", "Th"),
    # Translators: Friday, over a narrow column of a calendar. One to three letters.
    pgettext_lazy("weekday", "Fr"),
    # Translators: Saturday, over a narrow column of a calendar. One to three letters.
    pgettext_lazy("weekday", "Sa"),
    # Translators: Sunday, over a narrow column of a calendar. One to three letters.
    pgettext_lazy("weekday", "Su"),
)


class Shelf(NamedTuple):
    edition: Edition
    record: Record

    @property
    def baked(self) -> list[Tile]:
        return [tile for tile in self.edition.ladder if tile.value <= self.record.top_tile]

    @property
    def unbaked(self) -> list[Tile]:
        return self.edition.ladder[len(self.baked) :]

    @property
    def top_tile(self) -> Tile:
        return self.edition.tile(max(self.record.top_tile, 2))

    @property
    def best_scores(self) -> list[tuple[int, int]]:
        return [(size, best) for size in SIZES if (best := self.record.best(size))]


class Day(NamedTuple):
    date: date
    # On a day that was played. Each day in a row earns the next one up.
    tile: Tile | None

    @property
    def weekday(self) -> str:
        return str(WEEKDAYS[self.date.weekday()])


def progress_context(contents: SaveContents, today: date) -> dict[str, object]:
    shelves = [Shelf(translated(one), contents.record(key)) for key, one in EDITIONS.items()]
    played = [shelf for shelf in shelves if shelf.record != Record()]
    history, daily = history_context(contents), contents.record(DAILY_KEY)
    training = contents.training
    calendar = without_future_days(contents.calendar, today)
    return {
        "title": page_title(BAKERY_NAME),
        "description": _("Your tiles, your results and your best scores."),
        "canonical": reverse("bakery"),
        # A challenge fills no shelf.
        "has_played": bool(
            played
            or daily != Record()
            or contents.past_games
            or history["replays"]
            or history["best"]
        ),
        "shelves": played,
        "unplayed": [shelf.edition for shelf in shelves if shelf.record == Record()],
        **history,
        "training": training,
        # Only for a player who has met the coach.
        "rosettes": [(habit, habit.id in training.rosettes) for habit in PLAN if training.changed],
        "daily": Shelf(translated(FIRST), daily) if daily != Record() else None,
        "today": today,
        "weeks": _weeks(calendar, today) if calendar.days else [],
        "streak": calendar.streak_on(today),
        "has_baked_today": today in calendar.days,
        "leftovers": contents.leftovers,
    }


def _weeks(calendar: Calendar, today: date) -> list[list[Day]]:
    """Eight weeks from the language's first weekday, the last of them this one."""
    # Django counts weekdays from Sunday.
    days_into_week = (today.isoweekday() - int(get_format("FIRST_DAY_OF_WEEK"))) % WEEK
    first = today - timedelta(days_into_week + DAYS_KEPT - WEEK)
    ladder, days, run = FIRST.ladder, [], 0
    for offset in range(-WEEK, DAYS_KEPT):
        day = first + timedelta(offset)
        run = run + 1 if day in calendar.days else 0
        days.append(Day(day, ladder[(run - 1) % len(ladder)] if run else None))
    return [days[start : start + WEEK] for start in range(WEEK, len(days), WEEK)]
