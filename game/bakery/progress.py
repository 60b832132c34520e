"""What My bakery shows: shelves, a chart of results, replays and a calendar."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.urls import reverse
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from game.bakery.contents import SaveContents
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.records import Record
from game.domain.results import PastGame
from game.domain.rules import SIZES
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.links.games import replay_address
from game.play.modes import CHALLENGE, MODES
from game.play.modes.daily import Daily, without_future_days
from game.saves.saved_game import SavedGame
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
# In percent of the chart's height. The rest is for the cupcake and the score on top.
SHORTEST_BAR, TALLEST_BAR = 3, 68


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


class Bar(NamedTuple):
    result: PastGame
    edition: Edition
    height: int
    is_highest: bool

    @property
    def tile(self) -> Tile:
        return self.edition.tile(max(self.result.top_tile, 2))

    @property
    def is_daily(self) -> bool:
        return not self.result.edition


class Replay(NamedTuple):
    name: str
    saved: SavedGame
    link: str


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
    replays = _replays(contents)
    bars = _bars([listing.past for listing in contents.listings])
    calendar = without_future_days(contents.calendar, today)
    return {
        "title": page_title(BAKERY_NAME),
        "description": _("Your tiles, your results and your best scores."),
        "canonical": reverse("bakery"),
        # A challenge fills no shelf.
        "has_played": bool(played or replays),
        "shelves": played,
        "unplayed": [shelf.edition for shelf in shelves if shelf.record == Record()],
        "bars": bars,
        "lists_daily": any(bar.is_daily for bar in bars),
        "replays": replays,
        "today": today,
        "weeks": _weeks(calendar, today) if calendar.days else [],
        "streak": calendar.streak_on(today),
        "has_baked_today": today in calendar.days,
        "leftovers": contents.leftovers,
    }


def _bars(past_games: list[PastGame]) -> list[Bar]:
    """The newest first."""
    highest = max([1, *(past.score for past in past_games)])
    return [
        Bar(
            result=past,
            edition=translated(EDITIONS.get(past.edition, FIRST)),
            height=max(SHORTEST_BAR, TALLEST_BAR * past.score // highest),
            is_highest=past.score == highest,
        )
        for past in reversed(past_games)
    ]


def _replays(contents: SaveContents) -> list[Replay]:
    """Every game with a move in it. The latest finished comes first, and only once."""
    games, finished = list(contents.games.items()), contents.finished
    if finished:
        key = Daily.key if finished.opening.day else finished.opening.edition
        games = [(key, finished), *[one for one in games if not finished.is_same_as(one[1])]]
    if contents.best_run:
        games.append((CHALLENGE.key, contents.best_run))
    replays = []
    for key, saved in games:
        # An edition that is no longer on offer may have a key that no link can hold.
        with suppress(ValueError):
            if saved.game.moves:
                name = str(MODES[key].name) if key in MODES else key
                replays.append(Replay(name, saved, replay_address(saved.recording, saved.rival)))
    return replays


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
