"""The days on which the daily bake was played, the streak, and the latest bakes' bests."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.domain.records import Diary, Result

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
    def of(cls, diary: Diary) -> "Calendar":
        """A diary knows only its streak's days, and of the best game only the score."""
        run = min(diary.streak, DAYS_KEPT, diary.day.toordinal())
        days = frozenset(diary.day - timedelta(back) for back in range(run))
        return cls(days, diary.streak, diary.day, Result(diary.best, 0, 0))

    @property
    def latest(self) -> date:
        return max(self.days, default=date.min)

    @property
    def diary(self) -> Diary:
        latest = self.latest
        return Diary(latest, self.best_on(latest).score, self.streak)

    @property
    def bests(self) -> list[tuple[date, Result]]:
        return [(self.best_day, self.best), (self.earlier_day, self.earlier_best)]

    def best_on(self, day: date) -> Result:
        return max((best for dealt, best in self.bests if dealt == day), default=NO_RESULT)

    def after(self, today: date, dealt: date, result: Result) -> "Calendar":
        """A move counts for the streak on the day it is made, and its score for the day dealt."""
        joined = _joined({*self.days, today}, self.diary.after(today, 0))
        return joined._with_bests([*self.bests, (dealt, result)])

    def merged(self, other: "Calendar") -> "Calendar":
        joined = _joined(self.days | other.days, self.diary.merged(other.diary))
        return joined._with_bests([*self.bests, *other.bests])

    def healed(self, today: date, newest: date) -> "Calendar":
        """Play dated after `newest` came from a wrong clock, and counts as today's."""
        latest, earlier = (best if best[0] <= newest else NO_BEST for best in self.bests)
        if self.latest <= newest:
            return Calendar(self.days, self.streak, *latest, *earlier)
        days = {day for day in self.days if day <= newest} | {today}
        joined = _joined(days, Diary(max(days), 0, self.streak))
        return Calendar(joined.days, joined.streak, *latest, *earlier)

    def _with_bests(self, results: Iterable[tuple[date, Result]]) -> "Calendar":
        """Keeps the best result of each of the latest two bakes."""
        by_day = dict(sorted(results))
        *_, earlier, latest = NO_BEST, NO_BEST, *by_day.items()
        return Calendar(self.days, self.streak, *latest, *earlier)


def _joined(days: Iterable[date], diary: Diary) -> Calendar:
    """A day that arrives late can close a gap, and so lengthen the streak."""
    days_back = {(diary.day - day).days: day for day in days}
    kept = frozenset(day for back, day in days_back.items() if back < DAYS_KEPT)
    streak = diary.streak
    while streak in days_back:
        streak += 1
    return Calendar(kept, streak)
