"""Joins the features' tables of URLs, and gives every mode the routes of a game."""

from collections.abc import Iterable

from django.urls import URLPattern, URLResolver, include, path

from game import preferences
from game.bakery import urls as bakery
from game.editions import FIRST
from game.environment import SettingError
from game.friends import urls as friends
from game.guides import urls as guides
from game.play import urls as play
from game.play import views
from game.play.modes import ALL_MODES, MODES, Mode
from game.play.modes.practice_form import read_box
from game.replay import urls as replay

GAME_URLS = [*play.game_urls, *replay.game_urls]
PAGES = [
    path("", views.page, {"mode": MODES[FIRST.key]}, name="home"),
    path("display/", preferences.choose, name="display"),
    *replay.urlpatterns,
    *bakery.urlpatterns,
    *guides.urlpatterns,
]


def site_urls(*others: URLPattern, reserved: Iterable[str] = ()) -> list[URLPattern | URLResolver]:
    """Raises a SettingError if an edition or a mode has the address of something else."""
    _refuse_clashes([*reserved, *map(_folder, [*others, *PAGES, *GAME_URLS])])
    return [
        *others,
        *PAGES,
        path("practice/read/", read_box, name="read-position"),
        *friends.urlpatterns,
        # Named as in reverse("halloween:move").
        _game_at("", MODES[FIRST.key], FIRST.key),
        *[_game_at(f"{key}/", mode, key) for key, mode in MODES.items() if key != FIRST.key],
        # The first edition is at /, and at /KEY/ like the others.
        _game_at(f"{FIRST.key}/", MODES[FIRST.key], "first edition"),
    ]


def _game_at(folder: str, mode: Mode, namespace: str) -> URLResolver:
    return path(folder, include((GAME_URLS, namespace)), {"mode": mode})


def _folder(url: URLPattern) -> str:
    return str(url.pattern).partition("/")[0]


def _refuse_clashes(taken: list[str]) -> None:
    keys = [mode.key for mode in ALL_MODES]
    if clashes := [key for key in keys if key in taken or keys.count(key) > 1]:
        problem = "The name {0!r} is taken by this site's /{0}/. Rename the edition's folder."
        raise SettingError(*map(problem.format, clashes))
