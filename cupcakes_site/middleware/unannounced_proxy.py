"""Tells a host who has set up a proxy, but not CUPCAKES_URL, what is missing.

A move that fails because of it gets the same advice from the CSRF failure view.
"""

import functools
import logging

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from cupcakes_site.middleware import Handler, refusal

logger = logging.getLogger(__name__)

PROXY_HEADERS = ("HTTP_FORWARDED", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO")
ADVICE = (
    "This site is behind a proxy, but CUPCAKES_URL is not set. "
    "If you run it, set CUPCAKES_URL to the address that players open, with any sub-path."
)


def unannounced_proxy(get_response: Handler) -> Handler:
    if settings.PUBLIC_URL:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.META.keys().isdisjoint(PROXY_HEADERS):
            return response
        _log_once()
        # Under a sub-path that we don't know of, every page is a 404.
        if response.status_code == 404:
            return refusal(f"Page not found. {ADVICE}", 404)
        return response

    return middleware


@functools.cache
def _log_once() -> None:
    logger.warning(ADVICE)
