from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from game.urls import site_urls


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse(content_type="text/plain")


def handler500(request: HttpRequest) -> HttpResponse:
    """Django's own skips the context processors, which the page's header and colours need."""
    return render(request, "500.html", status=500)


urlpatterns = site_urls(path("healthz", health), reserved=["static"])
