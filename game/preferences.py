"""How this device shows the site. Kept in plain cookies apart from the save, so that
a guide can honour them without opening the save, and a change can't race a move."""

from dataclasses import dataclass

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from game.editions import FIRST
from game.web import checked, require_method, set_cookie

SCHEMES = {"system": "Automatic", "light": "Light", "dark": "Dark"}
# Each is off until the player turns it on.
SWITCHES = {"sound": "Sound", "vibration": "Vibration", "arrows": "Direction buttons"}
COOKIES = {name: f"cupcakes_{name}" for name in ["scheme", *SWITCHES]}
ON_OR_OFF = [("1", "on"), ("0", "off")]


@dataclass(frozen=True)
class Display:
    scheme: str = "system"
    sound: bool = False
    vibration: bool = False
    arrows: bool = False

    @property
    def switches(self) -> list[tuple[str, str, bool]]:
        return [(name, label, getattr(self, name)) for name, label in SWITCHES.items()]


class DisplayForm(forms.Form):
    scheme = forms.ChoiceField(choices=SCHEMES.items(), required=False)
    sound = forms.ChoiceField(choices=ON_OR_OFF, required=False)
    vibration = forms.ChoiceField(choices=ON_OR_OFF, required=False)
    arrows = forms.ChoiceField(choices=ON_OR_OFF, required=False)


def display_of(request: HttpRequest) -> Display:
    scheme = request.COOKIES.get(COOKIES["scheme"], "")
    switches = [request.COOKIES.get(COOKIES[name]) == "1" for name in SWITCHES]
    return Display(scheme if scheme in SCHEMES else "system", *switches)


@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    require_method(request, "GET", "HEAD", "POST")
    if request.method != "POST":
        context = {
            "title": f"Settings · {FIRST.title}",
            "description": "Choose light or dark colours, sound, vibration and direction buttons.",
            "canonical": reverse("display"),
        }
        return render(request, "preferences/page.html", context)
    choices = checked(DisplayForm(request.POST))
    response = HttpResponseRedirect(_way_back(request))
    for choice, value in choices.items():
        if value:
            set_cookie(response, COOKIES[choice], value)
    return response


def _way_back(request: HttpRequest) -> str:
    address = request.POST.get("next", "")
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_ours and len(address) < 1500 else reverse("display")


def forget(response: HttpResponse) -> None:
    for name in COOKIES.values():
        response.delete_cookie(name, path=settings.SESSION_COOKIE_PATH, samesite="Lax")
