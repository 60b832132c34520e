"""How this device shows the site. Kept in plain cookies apart from the save, so that
a guide can honour them without opening the save, and a change can't race a move."""

from typing import NamedTuple

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse

SCHEMES = {"system": "Automatic", "light": "Light", "dark": "Dark"}
COOKIES = {"scheme": "cupcakes_scheme", "arrows": "cupcakes_arrows"}


class Display(NamedTuple):
    scheme: str = "system"
    arrows: bool = False


class DisplayForm(forms.Form):
    scheme = forms.ChoiceField(choices=SCHEMES.items(), required=False)
    arrows = forms.ChoiceField(choices=[("1", "on"), ("0", "off")], required=False)


def display_of(request: HttpRequest) -> Display:
    scheme = request.COOKIES.get(COOKIES["scheme"], "")
    arrows = request.COOKIES.get(COOKIES["arrows"]) == "1"
    return Display(scheme if scheme in SCHEMES else "system", arrows)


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
