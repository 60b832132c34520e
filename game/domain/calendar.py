"""The days on which the daily bake was played, the streak, and the latest bakes' bests."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.domain.records import Result

DAYS_KEPT = 8 * 7
NO_RESULT = Result(0, 0, 0)
NO_BEST = (date.min, NO_RESULT)


class Calendar(NamedTuple):
    # Those of the eight weeks up to the latest.
    days: frozenset[date] = frozenset()
    # How many days in a row end with the latest.
    streak: int = 0
    # The latest bake that was played, which may have been dealt before the latest day.
    best_day: date = date.min
    best: Result = NO_RESULT
    # The bake before that one, which is today's again once a fast clock is put right.
    earlier_day: date = date.min
    earlier_best: Result = NO_RESULT

    @classmethod
    def of_streak(cls, latest: date, streak: int, best_score: int) -> "Calendar":
        """From a save in format 1, which kept no more than these three."""
        run = min(streak, DAYS_KEPT, latest.toordinal())
        days = frozenset(latest - timedelta(back) for back in range(run))
        return cls(days, streak, latest, Result(best_score, 0, 0))

    @property
    def latest(self) -> date:
        return max(self.days, default=date.min)

    @property
    def bests(self) -> list[tuple[date, Result]]:
        return [(self.best_day, self.best), (self.earlier_day, self.earlier_best)]

    def best_on(self, day: date) -> Result:
        return max((best for dealt, best in self.bests if dealt == day), default=NO_RESULT)

    def streak_on(self, today: date) -> int:
        """A streak stays alive until a whole day has gone by unplayed."""
        return self.streak if (today - self.latest).days <= 1 else 0

    def after(self, today: date, dealt: date, result: Result) -> "Calendar":
        """A move counts for the streak on the day it is made, and its score for the day dealt."""
        return self.merged(Calendar(frozenset([today]), 1, dealt, result))

    def merged(self, other: "Calendar") -> "Calendar":
        earlier, later = sorted([self, other], key=lambda calendar: calendar.latest)
        gap = (later.latest - earlier.latest).days
        # A streak can be longer than the days that are kept, so two that touch are added up.
        streak = max(later.streak, earlier.streak + gap if gap <= later.streak else 0)
        return _of_days(self.days | other.days, streak)._with_bests([*self.bests, *other.bests])

    def corrected(self, today: date, newest: date) -> "Calendar":
        """Play dated after `newest` came from a wrong clock, and counts as today's."""
        latest, earlier = (best if best[0] <= newest else NO_BEST for best in self.bests)
        days, streak, *_ = self
        if self.latest > newest:
            days, streak, *_ = _of_days({day for day in days if day <= newest} | {today}, streak)
        return Calendar(days, streak, *latest, *earlier)

    def _with_bests(self, results: Iterable[tuple[date, Result]]) -> "Calendar":
        """Keeps the best result of each of the latest two bakes."""
        by_day = dict(sorted(results))
        *_, earlier, latest = NO_BEST, NO_BEST, *by_day.items()
        return Calendar(self.days, self.streak, *latest, *earlier)


def _of_days(days: Collection[date], streak: int) -> Calendar:
    """A day that arrives late can close a gap, and so lengthen the streak."""
    latest = max(days, default=date.min)
    days_back = {(latest - day).days: day for day in days}
    while streak in days_back:
        streak += 1
    return Calendar(frozenset(day for back, day in days_back.items() if back < DAYS_KEPT), streak)
