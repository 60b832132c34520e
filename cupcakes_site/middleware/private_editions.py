"""Keeps search engines from listing any page that shows a host's private edition."""

import re

from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from cupcakes_site.middleware import Handler
from game.editions import PRIVATE


def private_editions(get_response: Handler) -> Handler:
    """Adds `noindex` to a response that contains the address of a private edition's file.

    Icons don't count, since the edition switcher shows them on every page.
    """
    files = [
        file.name
        for edition in PRIVATE
        for file in edition.made_files.values()
        if file.name not in (edition.icon, edition.touch_icon)
    ]
    if not files:
        raise MiddlewareNotUsed
    private_file = re.compile("|".join(map(re.escape, files)).encode())

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if isinstance(response, HttpResponse) and private_file.search(response.content):
            response.setdefault("X-Robots-Tag", "noindex")
        return response

    return middleware
