"""Which cookie holds this server's save. All ports of a host share their cookies.

A save that our keys don't verify may be another server's, so ours then goes under a second name.
"""

import re
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from game.saves.cookie import written_at


class SaveCookies(NamedTuple):
    usual_name: str
    # The usual name and the port, as in cupcakes_save_8001.
    second_name: str
    # By name: those that our keys verify, the newest first.
    ours: dict[str, str]
    # By name: what our two names hold that our keys don't verify.
    unverified: dict[str, str]

    @classmethod
    def of(cls, request: HttpRequest) -> "SaveCookies":
        usual = settings.SESSION_COOKIE_NAME
        port = split_domain_port(request.get_host())[1] or ("443" if request.is_secure() else "80")
        second = f"{usual}_{port}"
        # Any port counts, since a host may move the server to another.
        sent = {
            name: cookie
            for name, cookie in request.COOKIES.items()
            if cookie and re.fullmatch(rf"{usual}(_\d+)?", name)
        }
        times = {name: written_at(cookie) for name, cookie in sent.items()}
        newest_first = sorted(sent, key=lambda name: (times[name], name), reverse=True)
        return cls(
            usual_name=usual,
            second_name=second,
            ours={name: sent[name] for name in newest_first if times[name]},
            unverified={name: sent[name] for name in (usual, second) if times.get(name) == 0},
        )

    @property
    def name_to_write(self) -> str:
        if self.ours:
            return next(iter(self.ours))
        return self.second_name if self.usual_name in self.unverified else self.usual_name

    @property
    def keeps_unverified(self) -> bool:
        """Whether a new save would leave an unverified one as it is."""
        return bool(self.unverified) and not self.ours and self.name_to_write not in self.unverified


def save_cookies(request: HttpRequest) -> SaveCookies:
    """As the browser sent them. The middleware that first asks goes on to change the request's."""
    if "cupcakes.save_cookies" not in request.META:
        request.META["cupcakes.save_cookies"] = SaveCookies.of(request)
    found: SaveCookies = request.META["cupcakes.save_cookies"]
    return found
