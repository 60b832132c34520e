from django.urls import URLPattern, URLResolver, include, path

from game.modes import MODES, Mode
from game.views import actions, bakery, display, looking, manifest


def game_routes(mode: Mode) -> URLResolver:
    routes = [
        path("", looking.Page.as_view(mode=mode), name="page"),
        path("move/", actions.Move.as_view(mode=mode), name="move"),
        path("undo/", actions.Undo.as_view(mode=mode), name="undo"),
        path("new/", actions.NewGame.as_view(mode=mode), name="new"),
        path("keep-going/", actions.KeepGoing.as_view(mode=mode), name="keep-going"),
        path("numbers/", actions.Numbers.as_view(mode=mode), name="numbers"),
        path("hint/", looking.Hint.as_view(mode=mode), name="hint"),
    ]
    return path(mode.path, include((routes, mode.key)))


urlpatterns: list[URLPattern | URLResolver] = [
    *map(game_routes, MODES.values()),
    path("bakery/", bakery.bakery, name="bakery"),
    path("bakery/download/", bakery.download, name="download"),
    path("bakery/restore/", bakery.restore_file, name="restore"),
    path("bakery/erase/", bakery.erase, name="erase"),
    path("display/", display.display, name="display"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("", include("game.guides.urls")),
]
