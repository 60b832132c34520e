"""The daily bake: one game a day under the usual rules, dealt from the date alone."""

from datetime import date

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone

from game.domain.chance import seed_from
from game.domain.game import Game
from game.domain.opening import Opening
from game.domain.records import Bests
from game.modes.mode import Fields, Mode
from game.saves.save import Save
from game.saves.saved_game import SavedGame


class DayField(forms.DateField):
    input_formats = ("%Y-%m-%d",)
    default_validators = [
        MinValueValidator(date(2000, 1, 1)),
        MaxValueValidator(date(2999, 12, 31)),
    ]


class DailyForm(forms.Form):
    # The date of the board on the player's screen, which after midnight is no longer today.
    day = DayField(required=False)
    today = DayField(required=False)


class Daily(Mode):
    key = "daily"
    path = "daily/"
    name = "Daily bake"
    title = "Daily bake · 2048 Cupcakes"
    description = "One game of 2048 Cupcakes a day, the same for everybody. Keep up your streak."
    form_class = DailyForm
    page_template = "play/daily.html"
    board_template = "play/_daily_board.html"
    keeps_records = offers_sharing = True

    def find(self, save: Save, fields: Fields) -> SavedGame:
        today, shown = _today(fields), fields["day"]
        saved = self.saved(save)
        if saved and (saved.game.is_under_way or _day(saved) == shown):
            return saved
        # A board opened just before midnight is still the one that the first move means.
        day = shown if shown and abs((today - shown).days) <= 1 else today
        if saved and _day(saved) >= day:
            return saved
        return SavedGame.deal(opening_on(day), saved.game.turn + 1 if saved else 0)

    def new_game(self, save: Save, fields: Fields, old: SavedGame, size: int) -> SavedGame:
        return SavedGame.deal(opening_on(_today(fields)), old.game.turn + 1)

    def could_deal(self, saved: SavedGame) -> bool:
        return saved.opening == opening_on(_day(saved))

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        best = max(save.diary.best_on(_day(saved)), saved.game.score)
        return Bests(best, save.record(saved.edition.key).top_tile)

    def keep_records(self, save: Save, fields: Fields, before: Game, saved: SavedGame) -> None:
        save.store_diary(save.diary.after(_day(saved), saved.game.score))
        # Its cupcakes join the shelf of the edition that lends them. Its scores stay its own.
        shelf = save.record(saved.edition.key)
        top_tile = max(shelf.top_tile, saved.game.board.top_tile)
        save.store_record(saved.edition.key, shelf._replace(top_tile=top_tile))

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        return {"day": _day(saved).isoformat()}

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        today = _today(fields)
        return {"day": _day(saved), "today": today, "streak": save.diary.streak_on(today)}


def opening_on(day: date) -> Opening:
    return Opening("", seed_from(f"daily:{day}"), day=day)


def _day(saved: SavedGame) -> date:
    return saved.opening.day or date.min


def _today(fields: Fields) -> date:
    """The player's own date where the page's script has sent it, and otherwise UTC's."""
    return fields["today"] or timezone.now().date()
