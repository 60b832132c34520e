"""What My bakery shows: shelves, a chart of results and a calendar."""

from datetime import date, timedelta
from typing import NamedTuple

from django.urls import reverse

from game.bakery.contents import SaveContents
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.records import Record
from game.domain.results import PastGame
from game.domain.rules import SIZES
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.links.games import replay_address
from game.play.modes.daily import without_future_days

WEEK = 7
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


class Day(NamedTuple):
    date: date
    # On a day that was played. Each day in a row earns the next one up.
    tile: Tile | None


def progress_context(contents: SaveContents, today: date) -> dict[str, object]:
    shelves = [Shelf(edition, contents.record(key)) for key, edition in EDITIONS.items()]
    calendar = without_future_days(contents.calendar, today)
    return {
        "title": f"My bakery · {FIRST.title}",
        "description": "All that you have baked, your best scores, and a save to take along.",
        "canonical": reverse("bakery"),
        "shelves": [shelf for shelf in shelves if shelf.record != Record()],
        "unplayed": [shelf.edition for shelf in shelves if shelf.record == Record()],
        "bars": _bars([listing.past for listing in contents.listings]),
        "finished": contents.finished,
        "replay_link": contents.finished and replay_address(contents.finished.story),
        "today": today,
        "weeks": _weeks(calendar, today) if calendar.days else [],
        "streak": calendar.diary.streak_on(today),
        "has_baked_today": today in calendar.days,
        "leftovers": contents.leftovers,
    }


def _bars(past_games: list[PastGame]) -> list[Bar]:
    """The newest first."""
    highest = max([1, *(past.score for past in past_games)])
    return [
        Bar(
            result=past,
            edition=EDITIONS.get(past.edition, FIRST),
            height=max(SHORTEST_BAR, TALLEST_BAR * past.score // highest),
            is_highest=past.score == highest,
        )
        for past in reversed(past_games)
    ]


def _weeks(calendar: Calendar, today: date) -> list[list[Day]]:
    """Eight weeks from a Monday, the last of them this one."""
    first = today - timedelta(today.weekday() + DAYS_KEPT - WEEK)
    ladder, days, run = FIRST.ladder, [], 0
    for offset in range(-WEEK, DAYS_KEPT):
        day = first + timedelta(offset)
        run = run + 1 if day in calendar.days else 0
        days.append(Day(day, ladder[(run - 1) % len(ladder)] if run else None))
    return [days[start : start + WEEK] for start in range(WEEK, len(days), WEEK)]
