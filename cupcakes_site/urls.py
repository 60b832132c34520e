from django.urls import include, path

from cupcakes_site.health import HEALTH_PATH, health

urlpatterns = [
    path(HEALTH_PATH.removeprefix("/"), health),
    path("", include("game.urls")),
]
