"""Holds requests to CUPCAKES_URL, which is trusted instead of any X-Forwarded header."""

import functools
import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseRedirect
from django.http.response import HttpResponseBase

from cupcakes_site.middleware import Handler, refusal

logger = logging.getLogger(__name__)
warn_once = functools.cache(logger.warning)

PROXY_HEADERS = ("HTTP_FORWARDED", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO")
UNANNOUNCED_PROXY = (
    "This site is behind a proxy, but CUPCAKES_URL is not set. "
    "If you run it, set CUPCAKES_URL to the address that players open, with any sub-path."
)


def public_address(get_response: Handler) -> Handler:
    if not settings.PUBLIC_URL:
        return functools.partial(_notice_proxy, get_response)
    scheme = settings.PUBLIC_URL.partition(":")[0]
    sub_path = settings.FORCE_SCRIPT_NAME or ""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        request.META["wsgi.url_scheme"] = scheme
        if request.path_info == "/healthz":
            # A probe knows the container's address, not the public one.
            request.META["HTTP_HOST"] = "localhost"
            return get_response(request)
        return _refuse_wrong_host(request) or _enter(sub_path, request) or get_response(request)

    return middleware


def _notice_proxy(get_response: Handler, request: HttpRequest) -> HttpResponseBase:
    response = get_response(request)
    if request.META.keys().isdisjoint(PROXY_HEADERS):
        return response
    warn_once(UNANNOUNCED_PROXY)
    # Under a sub-path that we don't know of, every page is a 404.
    is_lost = response.status_code == 404
    return refusal(f"Page not found. {UNANNOUNCED_PROXY}", 404) if is_lost else response


def _refuse_wrong_host(request: HttpRequest) -> HttpResponseBase | None:
    try:
        request.get_host()
    except DisallowedHost:
        host = request.headers.get("Host", "")
        return _misdirected(f"for the host {host[:100]!r}", "the Host header", status=400)
    return None


def _enter(sub_path: str, request: HttpRequest) -> HttpResponseBase | None:
    """Takes the sub-path off the request, or answers a request that lacks it.

    Serving those too would lose saves: a browser sends no cookie outside the sub-path, so the
    player would be taken for a newcomer and handed a fresh one.
    """
    path = request.path_info
    if path == sub_path:
        return HttpResponseRedirect(f"{sub_path}/")
    if not path.startswith(f"{sub_path}/"):
        return _misdirected(f"outside {sub_path}/", "the path", status=404)
    request.path = path
    request.path_info = path.removeprefix(sub_path)
    return None


def _misdirected(how: str, part: str, status: int) -> HttpResponseBase:
    message = (
        f"This game is at {settings.PUBLIC_URL}/ but the request was {how}. If you run the site, "
        f"check CUPCAKES_URL, and that the proxy passes {part} on unchanged."
    )
    logger.warning(message)
    return refusal(message, status)
