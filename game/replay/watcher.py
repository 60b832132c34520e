"""What a link's pages take from the save of whoever opens them. They never write it."""

from datetime import date
from typing import NamedTuple

from django.http import HttpRequest

from game.domain.opening import Opening
from game.play.modes import ALL_MODES, stored_game
from game.saves.save import Save, UnreadableSaveError


class Watcher(NamedTuple):
    numbers: bool = False
    latest_bake: date = date.min
    # Whether they are in the middle of this very deal, in a game that is played without hints.
    is_competing: bool = False


def watcher_of(request: HttpRequest, opening: Opening) -> Watcher:
    save = Save(request.session)
    try:
        games = filter(
            None, [stored_game(save, mode) for mode in ALL_MODES if not mode.offers_hints]
        )
        is_competing = any(saved.opening == opening and saved.game.is_under_way for saved in games)
        return Watcher(save.numbers, save.calendar.best_day, is_competing)
    except UnreadableSaveError:
        return Watcher()
