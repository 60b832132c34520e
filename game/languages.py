"""Which language a request is answered in."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from itertools import chain
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from game.links.query import language_in
from game.web import is_htmx

Handler = Callable[[HttpRequest], HttpResponse]

LINK_COOKIE = "cupcakes_link_lang"
# Browsers have named a prefetch in each of these headers.
PREFETCH = ("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")


class Language(NamedTuple):
    code: str

    @property
    def name(self) -> str:
        """In the language itself, so that a player who can't read the page still finds it."""
        name: str = translation.get_language_info(self.code)["name_local"]
        return name[0].upper() + name[1:]

    @property
    def direction(self) -> str:
        return "rtl" if translation.get_language_info(self.code)["bidi"] else "ltr"

    def address(self, plain: str) -> str:
        """A page's address in this language, for search engines, which ask for none."""
        if self.code == settings.LANGUAGE_CODE:
            return plain
        return f"{plain}{'&' if '?' in plain else '?'}lang={self.code}"


def offered() -> list[Language]:
    return [Language(code) for code, _ in settings.LANGUAGES]


def active() -> Language:
    return Language(translation.get_language())


def in_players_language(get_response: Handler) -> Handler:
    """Django's LocaleMiddleware knows no ?lang=, and leaves its language on in the thread."""

    def middleware(request: HttpRequest) -> HttpResponse:
        linked = _linked(request)
        code = (
            linked
            or _on_offer(request.META.get("HTTP_CUPCAKES_LANGUAGE"))
            or chosen_in(request.COOKIES)
            or _on_offer(request.COOKIES.get(LINK_COOKIE))
            or _of_browser(request)
        )
        with translation.override(code, deactivate=True):
            response = get_response(request)
        if linked and response.status_code < HTTPStatus.BAD_REQUEST and _is_opened(request):
            _remember_until_closed(response, linked)
        response["Content-Language"] = code
        patch_vary_headers(response, ["Accept-Language", "Cookie", "Cupcakes-Language"])
        # Some shared caches ignore Vary.
        if "no-store" not in response.get("Cache-Control", ""):
            patch_cache_control(response, private=True)
        return response

    return middleware


def chosen_in(cookies: Mapping[str, str]) -> str | None:
    """The choice in Settings."""
    return _on_offer(cookies.get(settings.LANGUAGE_COOKIE_NAME))


def _linked(request: HttpRequest) -> str | None:
    fields = request.META.get("QUERY_STRING", "").split("&")
    return next(filter(None, (_on_offer(language_in(field)) for field in reversed(fields))), None)


def _is_opened(request: HttpRequest) -> bool:
    """False for a prefetch, an image or a script's request, which the player never asked for."""
    headers = request.headers
    if request.method != "GET" or is_htmx(request) or any(one in headers for one in PREFETCH):
        return False
    return headers.get("Sec-Fetch-Dest", "document") in ("document", "iframe")


def _remember_until_closed(response: HttpResponse, code: str) -> None:
    response.set_cookie(
        LINK_COOKIE,
        code,
        path=settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _of_browser(request: HttpRequest) -> str:
    """Django's own choice takes a language marked q=0, which means "not this one"."""
    weights = dict(parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", "")))
    asked = (_on_offer(tag) for tag, weight in weights.items() if weight)
    for code in chain(asked, (code for code, _ in settings.LANGUAGES)):
        if code and weights.get(code, weights.get(code.partition("-")[0])) != 0:
            return code
    return settings.LANGUAGE_CODE


def _on_offer(code: str | None) -> str | None:
    """A link in a language that this site lacks still opens."""
    try:
        return translation.get_supported_language_variant(code) if code else None
    except LookupError:
        return None
