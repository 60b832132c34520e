"""Carries a save on when the site moves between `/` and a sub-path of the same host.

A browser then holds a cookie for each path. It sends the longest path's first, and Django would
read the last.
"""

from collections.abc import Callable
from http import HTTPStatus
from http.cookies import SimpleCookie

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.http.cookie import parse_cookie

from game.saves.cookie import SALT

OURS = "cupcakes_"
# Set by a view whose deleted cookies must go under every shorter path too.
EVERYWHERE = "deletes_cookies_everywhere"

View = Callable[[HttpRequest], HttpResponse]


def one_cookie_of_each(get_response: View) -> View:
    """Stands before SessionMiddleware."""

    def middleware(request: HttpRequest) -> HttpResponse:
        name, header = settings.SESSION_COOKIE_NAME, request.headers.get("Cookie", "")
        if header.count(OURS) > sum(key.startswith(OURS) for key in request.COOKIES):
            for chunk in reversed(header.split(";")):
                request.COOKIES.update(parse_cookie(chunk))
            if saves := _saves(header):
                request.COOKIES[name] = _newest(saves)
        response = get_response(request)
        if getattr(response, EVERYWHERE, False):
            _delete_above(response, _saves(header))
        elif response.status_code == HTTPStatus.NOT_FOUND and request.path.endswith("/"):
            _bring_home(request, response)
        return response

    return middleware


def _saves(header: str) -> list[str]:
    cookies = (parse_cookie(chunk).get(settings.SESSION_COOKIE_NAME) for chunk in header.split(";"))
    return [cookie for cookie in cookies if cookie]


def _written_at(cookie: str) -> int:
    """0 for a cookie that this site didn't sign."""
    try:
        return signing.b62_decode(signing.Signer(salt=SALT).unsign(cookie).rpartition(":")[2])
    except (signing.BadSignature, ValueError):
        return 0


def _newest(saves: list[str]) -> str:
    """An unreadable save under the site's own path must be left alone, so it is never passed by."""
    return max(saves, key=_written_at) if _written_at(saves[0]) else saves[0]


def _delete_above(response: HttpResponse, saves: list[str]) -> None:
    if saves and not _written_at(saves[-1]):
        # That one may belong to another site on this host.
        return
    folders = settings.SESSION_COOKIE_PATH.rstrip("/").split("/")
    paths = ["/".join(folders[:depth]) or "/" for depth in range(1, len(folders))]
    for name, cookie in list(response.cookies.items()):
        for path in paths if not cookie.value else ():
            copy = SimpleCookie({name: ""})[name]
            copy.update({**cookie, "path": path})
            # A response holds one cookie for each key, whatever the cookie's own name.
            response.cookies[f"{name} {path}"] = copy


def _bring_home(request: HttpRequest, response: HttpResponse) -> None:
    """Only a request to the old, longer address carries the cookie that was left there."""
    home, session = settings.SESSION_COOKIE_PATH, getattr(request, "session", {})
    # Format 1 didn't say where it was kept.
    left_at = session.get("at", request.path if session.get("v") == 1 else home)
    if left_at != home and request.path.startswith(left_at):
        response.set_cookie(
            settings.SESSION_COOKIE_NAME,
            request.COOKIES[settings.SESSION_COOKIE_NAME],
            max_age=settings.SESSION_COOKIE_AGE,
            path=home,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
