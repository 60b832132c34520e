from django.urls import URLPattern, URLResolver, include, path

from game.modes import MODES, Mode
from game.views import actions, display, hint, manifest, page


def game_routes(mode: Mode) -> URLResolver:
    routes = [
        path("", page.PageView.as_view(mode=mode), name="page"),
        path("move/", actions.MoveView.as_view(mode=mode), name="move"),
        path("undo/", actions.UndoView.as_view(mode=mode), name="undo"),
        path("new/", actions.NewGameView.as_view(mode=mode), name="new"),
        path("keep-going/", actions.KeepGoingView.as_view(mode=mode), name="keep-going"),
        path("numbers/", actions.NumbersView.as_view(mode=mode), name="numbers"),
        path("hint/", hint.HintView.as_view(mode=mode), name="hint"),
    ]
    return path(mode.path, include((routes, mode.key)))


urlpatterns: list[URLPattern | URLResolver] = [
    *map(game_routes, MODES.values()),
    path("bakery/", include("game.bakery.urls")),
    path("display/", display.display, name="display"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("", include("game.guides.urls")),
]
