from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import include, path

from cupcakes_site.health import HEALTH_PATH, health

urlpatterns = [
    path(HEALTH_PATH.removeprefix("/"), health),
    path("", include("game.urls")),
]


def handler500(request: HttpRequest) -> HttpResponse:
    """Django's own skips the context processors, which the page's header and colours need."""
    return render(request, "500.html", status=500)
