from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.editions import FIRST
from game.environment import ASSETS
from game.urls import site_urls


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse(content_type="text/plain")


@require_safe
@cache_control(max_age=24 * 60 * 60)
def favicon(request: HttpRequest) -> HttpResponse:
    """A PNG, for clients that haven't read the page's link to its SVG icon, or can't show SVG."""
    name = FIRST.app_icons[0].static_name
    content = dict(FIRST.made_files.values()).get(name) or (ASSETS / "static" / name).read_bytes()
    return HttpResponse(content, "image/png")


def handler500(request: HttpRequest) -> HttpResponse:
    """Django's own skips the context processors, which the page's header and colours need."""
    return render(request, "500.html", status=500)


urlpatterns = site_urls(path("healthz", health), path("favicon.ico", favicon), reserved=["static"])
