"""The daily bake: one classic game a day, dealt from the date alone."""

from datetime import date

from django.utils import timezone

from game.domain.chance import seed_from
from game.domain.game import Game, deal
from game.editions import CLASSIC, Edition
from game.forms import DailyForm, valid
from game.modes.mode import Bests, Fields, Mode, SavedGame
from game.saves.save import Save


class Daily(Mode):
    key = "daily"
    path = "daily/"
    name = "Daily bake"
    title = "Daily bake · 2048 Cupcakes"
    description = "One game of 2048 Cupcakes a day, the same for everybody. Keep up your streak."
    page_template = "play/daily.html"
    board_template = "play/_daily_board.html"
    offers_hints = False
    offers_sharing = True

    def find(self, save: Save, fields: Fields) -> SavedGame:
        today, shown = _today(fields), valid(DailyForm, fields)["day"]
        saved = self.saved(save)
        if saved and (saved.game.is_under_way or _day(saved) == shown):
            return saved
        # A board opened just before midnight is still the one that the first move means.
        day = shown if shown and abs((today - shown).days) <= 1 else today
        if saved and _day(saved) >= day:
            return saved
        return _bake_of(day, turn=saved.game.turn + 1 if saved else 0)

    def deal(self, save: Save, fields: Fields, saved: SavedGame, size: int) -> SavedGame:
        return _bake_of(_today(fields), turn=saved.game.turn + 1)

    def edition_of(self, origin: str) -> Edition:
        day = valid(DailyForm, {"day": origin})["day"]
        if not day or day.isoformat() != origin:
            raise ValueError("origin must be a date")
        return CLASSIC

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        best = max(save.diary.best_on(_day(saved)), saved.game.score)
        return Bests(best, save.record(CLASSIC.key).top_tile)

    def keep_records(self, save: Save, before: Game, saved: SavedGame) -> None:
        save.store_diary(save.diary.after(_day(saved), saved.game.score))
        # Its cupcakes join the classic shelf. Its scores and games stay its own.
        shelf = save.record(CLASSIC.key)
        top_tile = max(shelf.top_tile, saved.game.board.top_tile)
        save.store_record(CLASSIC.key, shelf._replace(top_tile=top_tile))

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        return {"day": saved.origin}

    def details(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        today = _today(fields)
        return {"day": _day(saved), "today": today, "streak": save.diary.streak_on(today)}


def _bake_of(day: date, turn: int) -> SavedGame:
    return SavedGame(CLASSIC, deal(CLASSIC.rules, seed_from(f"daily:{day}"), turn), day.isoformat())


def _day(saved: SavedGame) -> date:
    return date.fromisoformat(saved.origin)


def _today(fields: Fields) -> date:
    """The player's own date where the page's script has sent it, and otherwise UTC's."""
    return valid(DailyForm, fields)["today"] or timezone.now().date()
