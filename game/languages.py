"""Which language a request is answered in."""

from collections.abc import Callable
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers

from game.web import set_cookie

Handler = Callable[[HttpRequest], HttpResponse]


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

    @property
    def query(self) -> str:
        """Follows a page's address for search engines, which ask for no language."""
        return "" if self.code == settings.LANGUAGE_CODE else f"?lang={self.code}"


def offered() -> list[Language]:
    return [Language(code) for code, _ in settings.LANGUAGES]


def active() -> Language:
    return Language(translation.get_language())


def in_players_language(get_response: Handler) -> Handler:
    """Goes by ?lang=, the open page's language, the cookie, and then the browser's languages.

    Django's LocaleMiddleware knows no ?lang=, and leaves its language on in the thread.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        linked = _linked(request)
        of_page = _on_offer(request.META.get("HTTP_CUPCAKES_LANGUAGE"))
        code = linked or of_page or translation.get_language_from_request(request)
        with translation.override(code, deactivate=True):
            response = get_response(request)
        if linked:
            set_cookie(response, settings.LANGUAGE_COOKIE_NAME, linked)
        response["Content-Language"] = code
        patch_vary_headers(response, ["Accept-Language", "Cookie", "Cupcakes-Language"])
        # Some shared caches ignore Vary.
        if "no-store" not in response.get("Cache-Control", ""):
            patch_cache_control(response, private=True)
        return response

    return middleware


def _linked(request: HttpRequest) -> str | None:
    if "lang=" not in request.META.get("QUERY_STRING", ""):
        return None
    return _on_offer(request.GET.get("lang", "").strip().lower().replace("_", "-"))


def _on_offer(code: str | None) -> str | None:
    """A link in a language that this site lacks still opens."""
    try:
        return translation.get_supported_language_variant(code) if code else None
    except LookupError:
        return None
