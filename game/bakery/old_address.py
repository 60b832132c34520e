"""Keeps a save when the site moves between `/` and a sub-path of the same host.

A browser then holds a cookie for each path. It sends the longest path's first, and Django would
read the last.
"""

from collections.abc import Iterable
from contextlib import suppress
from http import HTTPStatus
from http.cookies import SimpleCookie
from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.cookie import parse_cookie

from game.bakery.restore import join
from game.saves.budget import SaveFullError
from game.saves.cookie import SessionStore, written_at
from game.saves.save import Save, UnreadableSaveError
from game.web import View, is_own_visit, set_cookie

OURS = "cupcakes_"
# Set by a view whose deleted cookies must go under every shorter path too.
EVERYWHERE = "deletes_cookies_everywhere"
# No site lies deeper, and each folder costs a header.
MOST_FOLDERS = 8


def one_cookie_of_each(get_response: View) -> View:
    """Stands before SessionMiddleware."""

    def middleware(request: HttpRequest) -> HttpResponse:
        header = request.headers.get("Cookie", "")
        if header.count(OURS) > sum(key.startswith(OURS) for key in request.COOKIES):
            for chunk in reversed(header.split(";")):
                request.COOKIES.update(parse_cookie(chunk))
            if saves := _saves(header):
                request.COOKIES[settings.SESSION_COOKIE_NAME] = _newest(saves)
        response = get_response(request)
        if getattr(response, EVERYWHERE, False):
            _delete_above(response, _saves(header))
        elif response.status_code == HTTPStatus.NOT_FOUND and (saves := _saves(header)):
            # Two saves that can't be joined both stay as they are.
            with suppress(UnreadableSaveError, SaveFullError):
                return _bring_home(request, response, saves)
        return response

    return middleware


def _saves(header: str) -> list[str]:
    cookies = (parse_cookie(chunk).get(settings.SESSION_COOKIE_NAME) for chunk in header.split(";"))
    return [cookie for cookie in cookies if cookie]


def _newest(saves: list[str]) -> str:
    """An unreadable save under the site's own path must be left alone, so it is never passed by."""
    return max(saves, key=written_at) if written_at(saves[0]) else saves[0]


def _delete_above(response: HttpResponse, saves: list[str]) -> None:
    # One that we didn't sign may belong to another site on this host.
    if not saves or written_at(saves[-1]):
        for name in [name for name, cookie in response.cookies.items() if not cookie.value]:
            _delete(response, name, _paths_over(settings.SESSION_COOKIE_PATH)[:-1])


def _bring_home(request: HttpRequest, response: HttpResponse, saves: list[str]) -> HttpResponse:
    """Only a request to the old, longer address carries the cookie that was left there."""
    name, home = settings.SESSION_COOKIE_NAME, settings.SESSION_COOKIE_PATH
    path, left = request.path, SessionStore(saves[0])
    # Quoted, or a stranger's link could write a cookie's attributes.
    longer = [over for over in _paths_over(quote(path)) if len(over) > len(home)]
    # Format 1 doesn't say where it is kept.
    old_paths = [over for over in longer if over == left.get("at") or left.get("v") == 1]
    is_a_page = path.endswith("/") or path == left.get("at")
    if not (old_paths and is_a_page):
        return response
    # The shim would take a redirect for a proxy's login.
    if "at" in left and is_own_visit(request):
        rest = request.get_full_path().removeprefix(left["at"]).lstrip("/")
        response = HttpResponseRedirect(f"{home.rstrip('/')}/{rest}")
    if saves[1:]:
        join(Save(left), Save(SessionStore(saves[1])))
        left.save()
    set_cookie(response, name, left.session_key or "")
    _delete(response, name, old_paths)
    return response


def _paths_over(path: str) -> list[str]:
    """The paths whose cookies a request to this one carries, the shortest first."""
    folders = path.rstrip("/").split("/")[:MOST_FOLDERS]
    return ["/".join(folders[: depth + 1]) or "/" for depth in range(len(folders))]


def _delete(response: HttpResponse, name: str, paths: Iterable[str]) -> None:
    for path in paths:
        cookie = SimpleCookie({name: ""})[name]
        cookie.update({"path": path, "max-age": "0"})
        # `cookies` is a dict, so deleting one name under several paths takes a key for each.
        response.cookies[f"{name} {path}"] = cookie
