"""How this device shows the site. Kept in plain cookies apart from the save, so that
a guide can honour them without opening the save, and a change can't race a move."""

from dataclasses import dataclass

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse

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


def remember(response: HttpResponse, choice: str, value: str) -> None:
    response.set_cookie(
        COOKIES[choice],
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        path=settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def forget(response: HttpResponse) -> None:
    for name in COOKIES.values():
        response.delete_cookie(name, path=settings.SESSION_COOKIE_PATH, samesite="Lax")
