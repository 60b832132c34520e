"""Checks requests against CUPCAKES_URL, which is trusted instead of any X-Forwarded header."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseRedirect
from django.http.response import HttpResponseBase

from cupcakes_site.logs import HourlyWarning
from cupcakes_site.middleware import Handler
from game.web import RefusalError, refuse

PROXY_HEADERS = ("HTTP_FORWARDED", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO")
UNANNOUNCED_PROXY = (
    "This site is behind a proxy, but CUPCAKES_URL is not set. "
    "If you run it, set CUPCAKES_URL to the address that players open, with any sub-path."
)
PROXY_WARNING, HOST_WARNING, PATH_WARNING = HourlyWarning(), HourlyWarning(), HourlyWarning()


def public_address(get_response: Handler) -> Handler:
    health_paths = {"/healthz", f"{settings.FORCE_SCRIPT_NAME or ''}/healthz"}

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info in health_paths:
            # A probe knows the container's address, not the public one.
            request.META["HTTP_HOST"] = "localhost"
            request.path_info = "/healthz"
            return get_response(request)
        if refused := _refuse_wrong_host(request):
            return refused
        if settings.PUBLIC_URL:
            request.META["wsgi.url_scheme"] = settings.PUBLIC_URL.partition(":")[0]
            sub_path = settings.FORCE_SCRIPT_NAME or ""
            return _strip_sub_path(sub_path, request) or get_response(request)
        return _warn_of_proxy(request, get_response(request))

    return middleware


def _warn_of_proxy(request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
    if request.META.keys().isdisjoint(PROXY_HEADERS):
        return response
    PROXY_WARNING.log(UNANNOUNCED_PROXY)
    # Under a sub-path that we don't know of, every page is a 404.
    if response.status_code == 404:
        return _as_text(request, f"Page not found. {UNANNOUNCED_PROXY}", 404)
    return response


def _refuse_wrong_host(request: HttpRequest) -> HttpResponseBase | None:
    try:
        request.get_host()
    except DisallowedHost:
        host = request.headers.get("Host", "")[:100]
        if not settings.PUBLIC_URL:
            return _as_text(request, f"The Host header {host!r} is not a host name.", 400)
        return _misdirected(request, f"for the host {host!r}", "the Host header", 400, HOST_WARNING)
    return None


def _strip_sub_path(sub_path: str, request: HttpRequest) -> HttpResponseBase | None:
    """Takes the sub-path off the request, or answers a request that lacks it.

    Serving those too would lose saves: a browser sends no cookie outside the sub-path, so the
    player would look new and get an empty save in place of theirs.
    """
    path = request.path_info
    if path == sub_path:
        return HttpResponseRedirect(f"{sub_path}/")
    if not path.startswith(f"{sub_path}/"):
        return _misdirected(request, f"outside {sub_path}/", "the path", 404, PATH_WARNING)
    request.path = path
    request.path_info = path.removeprefix(sub_path)
    return None


def _misdirected(
    request: HttpRequest, how: str, part: str, status: int, warning: HourlyWarning
) -> HttpResponseBase:
    message = (
        f"This game is at {settings.PUBLIC_URL}/ but the request was {how}. If you run the site, "
        f"check CUPCAKES_URL, and that the proxy passes {part} on unchanged."
    )
    warning.log(message)
    return _as_text(request, message, status)


def _as_text(request: HttpRequest, problem: str, status: int) -> HttpResponseBase:
    """At a wrong address, a page's styles and links would be wrong too."""
    return refuse(request, RefusalError(problem, status, page=""))
