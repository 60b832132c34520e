"""Where a mode's game is played."""

from urllib.parse import urlencode

from django.urls import reverse

from game.play.modes.mode import Mode
from game.saves.saved_game import SavedGame
from game.web import Fields


def page_address(mode: Mode) -> str:
    """`/` for the first edition, and otherwise `/KEY/`."""
    return reverse(f"{mode.key}:page")


def fixed_address(mode: Mode) -> str:
    """Where a page posts to. `/` would mean another game once the host reorders editions."""
    return f"{reverse('home')}{mode.key}/"


def link_to(mode: Mode, saved: SavedGame, fields: Fields | None = None, **query: object) -> str:
    query = mode.link_fields(saved, fields or {}) | query
    # With a daily bake's date in it, the address would show that bake tomorrow too.
    query.pop("day", None)
    search = urlencode(query, doseq=True, safe=",/")
    return f"{page_address(mode)}?{search}" if search else page_address(mode)
