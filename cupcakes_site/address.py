"""Parses the settings that hold addresses: CUPCAKES_URL, frame ancestors and footer links."""

import ipaddress
import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import urlsplit

import idna

from game import environment
from game.environment import SettingError

DEFAULT_PORTS = {"http": 80, "https": 443}
HOST_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")
SUB_PATH = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*")
LINK = re.compile(r"(https?://[^/?#]|mailto:[^@]+@.|/(?!/)).*", re.IGNORECASE)


@dataclass(frozen=True)
class PublicAddress:
    """Every part is empty when no address is set."""

    origin: str = ""
    host: str = ""
    sub_path: str = ""

    @property
    def url(self) -> str:
        return self.origin + self.sub_path

    @property
    def is_secure(self) -> bool:
        return self.origin.startswith("https:")


def public_address() -> PublicAddress:
    typed = environment.text("CUPCAKES_URL")
    try:
        return _parse(typed) if typed else PublicAddress()
    except ValueError as error:
        raise SettingError(
            f"CUPCAKES_URL {error}. Give the address that players open, "
            "such as https://example.com or https://example.com/games."
        ) from error


def frame_ancestors() -> list[str]:
    """A path is dropped, so that a dashboard's address can be pasted whole."""
    listed = environment.listed("CUPCAKES_FRAME_ANCESTORS")
    try:
        return [_frame_origin(typed) for typed in listed]
    except ValueError as error:
        raise SettingError(
            f"An entry of CUPCAKES_FRAME_ANCESTORS {error}. List the sites that may show the game "
            "in a frame, such as https://home.example.com,http://nas:3000."
        ) from error


def _frame_origin(typed: str) -> str:
    address = _parse("/".join(typed.split("/")[:3]))
    if re.search(r"[_\[]", address.host):
        raise ValueError(
            f"has the host {address.host}, but browsers allow no frame for a name with _, "
            "or for an IPv6 address. Open that site by another name"
        )
    return address.origin


def host_links() -> list[tuple[str, str]]:
    """The host's own links for the footer, as pairs of a label and an address."""
    return environment.gather(_link, environment.listed("CUPCAKES_LINKS"))


def _link(typed: str) -> tuple[str, str]:
    label, _, address = (part.strip() for part in typed.partition("="))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in typed):
        problem = "is not one line of UTF-8 text"
    elif not label or not address or LINK.fullmatch(label):
        problem = "needs a label, = and an address. A comma ends an entry"
    elif not _is_link(address):
        problem = "needs an address with no spaces that starts with https://, http://, mailto: or /"
    else:
        return label, address
    raise SettingError(
        f"CUPCAKES_LINKS: {typed!r} {problem}. "
        "Write, for example, Imprint=/imprint,Our school=https://example.com."
    )


def _is_link(address: str) -> bool:
    # Browsers read a backslash as a slash, so "/\\example.com" would be another site.
    if not LINK.fullmatch(address) or re.search(r"[\s\\]", address):
        return False
    try:
        parts = urlsplit(address)
        return not parts.netloc or bool(_host(parts.hostname or "") and parts.port != 0)
    except ValueError:
        return False


def _parse(typed: str) -> PublicAddress:
    """The address as a browser would write it in an Origin header, plus the sub-path."""
    try:
        # urlsplit would lower a word's last Σ to ς, and browsers don't.
        parts = urlsplit(typed.replace("Σ", "σ"))  # noqa: RUF001
        port = parts.port
    except ValueError as error:
        raise ValueError("has a malformed host or port") from error
    if parts.scheme not in DEFAULT_PORTS:
        raise ValueError("must start with https:// or http://")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError("can't hold a user name, a ?query or a #fragment")
    if port == 0:
        raise ValueError("can't have port 0")
    host, sub_path = _host(parts.hostname or ""), parts.path.rstrip("/")
    if not SUB_PATH.fullmatch(sub_path):
        raise ValueError("has a path that isn't plain letters, digits and . _ ~ - between slashes")
    suffix = "" if port in (None, DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return PublicAddress(f"{parts.scheme}://{host}{suffix}", host, sub_path)


def _host(name: str) -> str:
    try:
        if ":" in name:
            return f"[{ipaddress.IPv6Address(name)}]"
        # The idna package refuses names like my_nas, which browsers open. Python's own codec
        # won't do instead: it writes ß as ss, which is another host.
        ascii_name = name if name.isascii() else idna.encode(name, uts46=True).decode()
    except ValueError:
        ascii_name = ""
    ascii_name = ascii_name.removesuffix(".")
    if not HOST_NAME.fullmatch(ascii_name):
        hint = "" if name.isascii() else " (if browsers open it, write it in its xn-- form)"
        raise ValueError(f"has no valid host name{hint}")
    return ascii_name
