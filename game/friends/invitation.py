"""The invitation to a word's challenge, for a projector."""

import ipaddress
import re
from unicodedata import category, east_asian_width
from urllib.parse import urlsplit

import segno
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from game.links.query import query_of
from game.play.modes import CHALLENGE
from game.play.modes.addresses import page_address
from game.web import absolute

# In ems. invitation.css has a font size for a word of up to each of these widths.
WIDTHS = (3, 4, 6, 8, 11, 14, 20, 28, 36, 50)


@require_safe
def invite(request: HttpRequest) -> HttpResponse:
    word = CHALLENGE.read_fields(request.GET, is_link=True)["word"]
    if not word:
        return HttpResponseRedirect(page_address(CHALLENGE))
    entrance, query = absolute(request, page_address(CHALLENGE)), query_of({"word": word})
    # Less to type: a browser tries https:// first, and the server adds the last slash.
    address = entrance.removeprefix("https://").removesuffix("/")
    context = {
        "word": word,
        "width": _width_of(word),
        "address": address,
        "address_parts": re.split(r"(?<![:/])/", address),
        "is_local": _is_local(urlsplit(entrance).hostname or ""),
        "play": page_address(CHALLENGE) + query,
        "link": entrance + query,
        "qr_code": _qr_code(entrance + query),
    }
    return render(request, "friends/invitation.html", context)


def _qr_code(link: str) -> SafeString:
    """Black on white in the dark scheme too, since not every camera reads the reverse."""
    code = segno.make_qr(link)
    return mark_safe(code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None))


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def _width_of(word: str) -> int:
    width = sum(map(_width_of_sign, word))
    return next(limit for limit in WIDTHS if width <= limit)


def _width_of_sign(sign: str) -> float:
    """A generous guess, since the font is the reader's."""
    if category(sign) in ("Mn", "Me", "Cf"):
        return 0
    if category(sign) == "So" or east_asian_width(sign) in ("W", "F"):
        return 1.25
    # The widest letters of Latin and Cyrillic.
    if sign.lower() in "mw@%жмфшщыю":
        return 1.2 if sign.isupper() else 1
    return 0.6 if sign.isascii() and not sign.isupper() else 0.85
