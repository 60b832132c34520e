"""Keeps search engines from listing any of the site while a private edition is on offer."""

from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from cupcakes_site.middleware import Handler
from game.editions import PRIVATE


def private_editions(get_response: Handler) -> Handler:
    if not PRIVATE:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("X-Robots-Tag", "noindex")
        return response

    return middleware
