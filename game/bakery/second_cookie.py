"""Gives Django's session the save under its usual name, whichever name the browser has for it."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.bakery.restore import join
from game.saves.budget import SaveFullError
from game.saves.cookie import SessionStore
from game.saves.cookie_names import SaveCookies, save_cookies
from game.saves.save import Save, UnreadableSaveError
from game.web import View, set_cookie


def under_either_name(get_response: View) -> View:
    """Stands before SessionMiddleware."""

    def middleware(request: HttpRequest) -> HttpResponse:
        cookies = save_cookies(request)
        cookie, joined_names = _save_to_open(cookies)
        if cookie:
            request.COOKIES[cookies.usual_name] = cookie
        response = get_response(request)
        written = response.cookies.get(cookies.usual_name)
        if written is None:
            return response
        if not written.value:
            # Erase is for shared computers, so it also deletes what this server can't read.
            _delete(response, [*cookies.ours, *cookies.unverified])
            return response
        name = cookies.usual_name if cookies.usual_name in joined_names else cookies.name_to_write
        if name != cookies.usual_name:
            set_cookie(response, name, response.cookies.pop(cookies.usual_name).value)
        _delete(response, [other for other in joined_names if other != name])
        return response

    return middleware


def _save_to_open(cookies: SaveCookies) -> tuple[str, list[str]]:
    """One cookie's text, and the names of those that it stands for.

    Two verify once a lost key is back. They are joined for each request, until one writes.
    """
    if not cookies.ours:
        return next(iter(cookies.unverified.values()), ""), []
    (name, cookie), *others = cookies.ours.items()
    names = [name]
    for other_name, other in others:
        # Two saves that can't be joined both stay as they are.
        with suppress(UnreadableSaveError, SaveFullError):
            session = SessionStore(cookie)
            join(Save(session), Save(SessionStore(other)))
            session.save()
            cookie, names = session.session_key or "", [*names, other_name]
    return cookie, names


def _delete(response: HttpResponse, names: list[str]) -> None:
    for name in names:
        response.delete_cookie(name, path=settings.SESSION_COOKIE_PATH, samesite="Lax")
