"""The site's own middleware, and what its parts share."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def refusal(message: str, status: int) -> HttpResponse:
    """A plain-text answer, marked so that the page's script shows it to the player."""
    return HttpResponse(
        message,
        status=status,
        content_type="text/plain; charset=utf-8",
        headers={
            "Cupcakes-Problem": "refused",
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        },
    )
