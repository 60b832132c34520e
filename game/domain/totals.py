"""How many games were played and won, counted so that a restore adds nothing twice.

Each browser keeps its own count, and a restore takes the higher of each browser's two counts.
"""

from typing import NamedTuple

MOST_BROWSERS = 6


class Count(NamedTuple):
    # When the browser began this count, in seconds since 1970, and a number that names it.
    since: int = 0
    browser: int = 0
    played: int = 0
    won: int = 0

    @property
    def key(self) -> tuple[int, int]:
        return self.since, self.browser

    def plus(self, played: int, won: int) -> "Count":
        return self._replace(played=self.played + played, won=self.won + won)

    def higher(self, other: "Count") -> "Count":
        return self._replace(played=max(self.played, other.played), won=max(self.won, other.won))


class Totals(NamedTuple):
    # The sum of an old format's total and of every count whose `key` is not above its own.
    earlier: Count = Count()
    # The oldest first.
    counts: tuple[Count, ...] = ()

    @property
    def won(self) -> int:
        return self.earlier.won + sum([count.won for count in self.counts])

    @property
    def played(self) -> int:
        """A game that was restored from before its win can be won again, as another game."""
        return max(self._begun, self.won)

    def plus(self, played: int, won: int, browser: int, now: int) -> "Totals":
        new = Count(max(now, self.earlier.since + 1), browser)
        own = next((count for count in self.counts if count.browser == browser), new)
        return self.merged(Totals(counts=(own.plus(played, won),)))

    def at_least(self, played: int, won: int) -> "Totals":
        """A game that ends differently in two browsers was begun once, but is listed twice."""
        missing = max(played - self._begun, 0), max(won - self.won, 0)
        return self._replace(earlier=self.earlier.plus(*missing))

    def merged(self, other: "Totals") -> "Totals":
        limit = max(self.earlier.key, other.earlier.key)
        ours, theirs = self._summed_up_to(limit), other._summed_up_to(limit)
        by_key = {count.key: count for count in ours.counts}
        for count in theirs.counts:
            by_key[count.key] = count.higher(by_key.get(count.key, count))
        both = Totals(ours.earlier.higher(theirs.earlier), tuple(sorted(by_key.values())))
        surplus = both.counts[:-MOST_BROWSERS]
        return both._summed_up_to(surplus[-1].key) if surplus else both

    @property
    def _begun(self) -> int:
        return self.earlier.played + sum([count.played for count in self.counts])

    def _summed_up_to(self, limit: tuple[int, int]) -> "Totals":
        earlier = Count(*limit, self.earlier.played, self.earlier.won)
        for count in self.counts:
            if count.key <= limit:
                earlier = earlier.plus(count.played, count.won)
        return Totals(earlier, tuple(count for count in self.counts if count.key > limit))
