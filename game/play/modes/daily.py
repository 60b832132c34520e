"""The daily bake: one game a day under the usual rules, dealt from the date alone."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.domain.calendar import Calendar
from game.domain.chance import seed_from
from game.domain.game import Game
from game.domain.opening import Opening
from game.domain.records import Bests, Result
from game.play.modes.mode import Mode, stored_game
from game.saves.save import Save
from game.saves.saved_game import DAILY_KEY, SavedGame
from game.web import Fields, checked
from game.words import DAILY_NAME, translated

DESCRIPTION = _("One game a day, the same for everybody. One move a day keeps your streak.")
# A day begins this long before it does in UTC, on Kiritimati.
EASTERNMOST = timedelta(hours=14)
# A clock that says less than this has lost its battery.
EARLIEST_DAY = date(2000, 1, 1)


class DayField(forms.DateField):
    """A date before 2000, or one that has not begun anywhere yet, is a wrong clock: None."""

    input_formats = ("%Y-%m-%d",)

    def to_python(self, value: date | str | None) -> date | None:
        day: date | None = super().to_python(value)
        return day if day and EARLIEST_DAY <= day <= _newest_day() else None


class TodayField(DayField):
    """The player's own date where the page's script has sent it, and otherwise UTC's."""

    def to_python(self, value: date | str | None) -> date:
        return super().to_python(value) or timezone.now().date()


class DailyForm(forms.Form):
    # The date of the board on the player's screen, which after midnight is no longer today.
    day = DayField(required=False)
    today = TodayField()


class Daily(Mode):
    key = DAILY_KEY
    name = DAILY_NAME
    templates = "play/daily"

    def read_fields(self, data: Mapping[str, Any], *, is_link: bool) -> Fields:
        return checked(DailyForm(data))

    def find(self, save: Save, fields: Fields) -> SavedGame:
        today, shown, saved = fields["today"], fields["day"], stored_game(save, self)
        # A board opened just before midnight is still the one that the first move means.
        day = shown if shown and abs((today - shown).days) <= 1 else today
        if not saved:
            return SavedGame.deal(opening_on(day))
        is_current = day <= _day(saved) <= _newest_day() or _day(saved) == shown
        ended_today = saved.game.started and not shown and save.calendar.latest == today
        if is_current or saved.game.is_under_way or ended_today:
            return saved
        return SavedGame.deal(opening_on(day), saved.game.turn + 1)

    def new_game(self, save: Save, fields: Fields, old: SavedGame, size: int) -> SavedGame:
        return SavedGame.deal(opening_on(fields["today"]), old.game.turn + 1)

    def could_deal(self, saved: SavedGame) -> bool:
        return saved.opening == opening_on(_day(saved))

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        # A cupcake is no first bake if the player knows it from the edition's own game.
        top_tile = max(save.record(key).top_tile for key in (self.key, saved.edition.key))
        return Bests(_best(save.calendar, saved).score, top_tile)

    def store_records(self, save: Save, fields: Fields, before: Game, saved: SavedGame) -> None:
        today, result = fields["today"], Result.of(saved.game)
        save.store_calendar(
            without_future_days(save.calendar, today).after(today, _day(saved), result)
        )
        save.count_move(self.key, before, saved.game)

    def link_fields(self, saved: SavedGame, fields: Fields) -> dict[str, str]:
        return {"day": _day(saved).isoformat()}

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        today = fields["today"]
        calendar = without_future_days(save.calendar, today)
        shared_day, best = _day(saved), _best(calendar, saved)
        # Until this bake has a score, Share tells of the older one that was played today.
        if not best.score and calendar.best.score and calendar.latest == today:
            shared_day, best = calendar.best_day, calendar.best
        return {
            "description": DESCRIPTION,
            "offers_sharing": True,
            "day": _day(saved),
            "shared_day": shared_day,
            "today": today,
            "streak": calendar.streak_on(today),
            "days_best": best,
            "days_best_tile": translated(saved.edition).tile(best.top_tile)
            if best.top_tile
            else None,
        }


def opening_on(day: date) -> Opening:
    return Opening("", seed_from(f"daily:{day}"), day=day)


def without_future_days(calendar: Calendar, today: date | None = None) -> Calendar:
    """One visit with the clock set to next year must not block the streak until then."""
    return calendar.corrected(today or timezone.now().date(), _newest_day())


def _best(calendar: Calendar, saved: SavedGame) -> Result:
    return max(calendar.best_on(_day(saved)), Result.of(saved.game))


def _day(saved: SavedGame) -> date:
    return saved.opening.day or date.min


def _newest_day() -> date:
    return (timezone.now() + EASTERNMOST).date()
