from django.urls import URLPattern, URLResolver, include, path

from game.modes import MODES, Mode
from game.replay import sharing
from game.views import actions, display, hint, manifest, page
from game.views.busy import unless_busy

FIRST = next(iter(MODES.values()))
ACTIONS = {
    "move": actions.MoveView,
    "undo": actions.UndoView,
    "new": actions.NewGameView,
    "keep-going": actions.KeepGoingView,
    "numbers": actions.NumbersView,
    "hint": hint.HintView,
    "replay": sharing.ReplayView,
    "share": sharing.ShareView,
}


def routes_under(folder: str, mode: Mode, prefix: str = "") -> list[URLPattern]:
    return [
        path(folder, unless_busy(page.PageView.as_view(mode=mode)), name=f"{prefix}page"),
        *(
            path(f"{folder}{name}/", unless_busy(view.as_view(mode=mode)), name=prefix + name)
            for name, view in ACTIONS.items()
        ),
    ]


def game_routes(mode: Mode) -> URLResolver:
    """`KEY:page` is where a game is shown. `KEY:own-page` is its own whichever game is first."""
    own = f"{mode.key}/"
    if mode is FIRST:
        routes = [*routes_under("", mode), *routes_under(own, mode, "own-")]
        return path("", include((routes, mode.key)))
    return path(
        own, include(([*routes_under("", mode), *routes_under("", mode, "own-")], mode.key))
    )


urlpatterns: list[URLPattern | URLResolver] = [
    *map(game_routes, MODES.values()),
    path("", page.PageView.as_view(mode=FIRST), name="home"),
    path("game/", include("game.replay.urls")),
    path("bakery/", include("game.bakery.urls")),
    path("display/", display.display, name="display"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("", include("game.guides.urls")),
]
