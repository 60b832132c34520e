"""How this device shows the site. Kept in plain cookies apart from the save, so that
a guide can honour them without opening the save, and a change can't race a move."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game.languages import LINK_COOKIE, chosen_in
from game.links.query import language_in
from game.links.word import tidy_nickname
from game.web import checked, set_cookie
from game.words import page_title

AUTOMATIC = "system"
SCHEMES = {
    # Translators: colours, or the language, as the device is set. A short button.
    AUTOMATIC: pgettext_lazy("colours", "Automatic"),
    "light": pgettext_lazy("colours", "Light"),
    "dark": pgettext_lazy("colours", "Dark"),
}
COOKIES = {name: f"cupcakes_{name}" for name in ["scheme", "lang", "sound", "vibration", "arrows"]}
NICKNAME_COOKIE = "cupcakes_nickname"
ALL_COOKIES = [*COOKIES.values(), LINK_COOKIE, NICKNAME_COOKIE]
ON_OR_OFF = [("1", "on"), ("0", "off")]
# It becomes a Location header, and proxies allow a reply's headers about 4 kB.
LONGEST_WAY_BACK = 3500


@dataclass(frozen=True)
class Display:
    scheme: str = AUTOMATIC
    lang: str = AUTOMATIC
    sound: bool = False
    vibration: bool = False
    arrows: bool = False


class DisplayForm(forms.Form):
    scheme = forms.ChoiceField(choices=SCHEMES.items(), required=False)
    lang = forms.ChoiceField(choices=lambda: [(AUTOMATIC, ""), *settings.LANGUAGES], required=False)
    sound = forms.ChoiceField(choices=ON_OR_OFF, required=False)
    vibration = forms.ChoiceField(choices=ON_OR_OFF, required=False)
    arrows = forms.ChoiceField(choices=ON_OR_OFF, required=False)


def display_of(request: HttpRequest) -> Display:
    return _display_in(request.COOKIES)


def _display_in(cookies: Mapping[str, str]) -> Display:
    scheme = cookies.get(COOKIES["scheme"], "")
    return Display(
        scheme=scheme if scheme in SCHEMES else AUTOMATIC,
        lang=chosen_in(cookies) or AUTOMATIC,
        sound=cookies.get(COOKIES["sound"]) == "1",
        vibration=cookies.get(COOKIES["vibration"]) == "1",
        arrows=cookies.get(COOKIES["arrows"]) == "1",
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    choices = checked(DisplayForm(request.POST))
    cookies = {COOKIES[name]: value for name, value in choices.items() if value}
    if request.GET.get("part"):
        response = _buttons(request, _display_in(request.COOKIES | cookies))
    elif request.method == "POST":
        response = HttpResponseRedirect(_way_back(request))
    else:
        response = _page(request)
    for name, value in cookies.items():
        set_cookie(response, name, value)
    if choices["lang"] == AUTOMATIC:
        # An earlier link's language goes too, or the browser's would still not show.
        _delete(response, [COOKIES["lang"], LINK_COOKIE])
    return response


def _buttons(request: HttpRequest, display: Display) -> HttpResponse:
    response = render(request, "preferences/_buttons.html", {"display": display})
    response["Cupcakes-Reply"] = "settings"
    return response


def _page(request: HttpRequest) -> HttpResponse:
    context = {
        "title": page_title(_("Settings")),
        "description": _("Choose the language, colours, sound, vibration and direction buttons."),
        "canonical": reverse("display"),
    }
    return render(request, "preferences/page.html", context)


def _way_back(request: HttpRequest) -> str:
    address = request.POST.get("next", "")
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    if not is_ours or len(address) >= LONGEST_WAY_BACK:
        return reverse("display")
    # A link's ?lang=de would undo the choice of another language.
    parts = urlsplit(address)
    fields = [field for field in parts.query.split("&") if not language_in(field)]
    return parts._replace(query="&".join(fields)).geturl()


def nickname_of(request: HttpRequest) -> str:
    return tidy_nickname(unquote(request.COOKIES.get(NICKNAME_COOKIE, "")))


def remember_nickname(response: HttpResponse, nickname: str) -> None:
    if nickname:
        set_cookie(response, NICKNAME_COOKIE, quote(nickname, safe=""))
    else:
        _delete(response, [NICKNAME_COOKIE])


def forget(response: HttpResponse) -> None:
    _delete(response, ALL_COOKIES)


def _delete(response: HttpResponse, names: list[str]) -> None:
    for name in names:
        response.delete_cookie(name, path=settings.SESSION_COOKIE_PATH, samesite="Lax")
