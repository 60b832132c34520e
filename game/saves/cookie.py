"""The session engine: Django's signed cookie, except that it never throws a save away."""

from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import signed_cookies
from django.core import signing

SALT = "django.contrib.sessions.backends.signed_cookies"


def written_at(cookie: str) -> int:
    """In seconds since 1970, or 0 for a cookie that none of this server's keys has signed."""
    try:
        return signing.b62_decode(signing.Signer(salt=SALT).unsign(cookie).rpartition(":")[2])
    except (signing.BadSignature, ValueError):
        return 0


class SessionStore(signed_cookies.SessionStore):
    def load(self) -> dict[str, Any]:
        try:
            data = signing.loads(self.session_key or "", salt=SALT)
        except (signing.BadSignature, ValueError):
            data = None
        # The stock engine would replace the cookie here. This stand-in has no format version,
        # so the save reads as unreadable and stays in the browser, should its key come back.
        return data if isinstance(data, dict) else {"unverified": True}

    def _validate_session_key(self, key: str | None) -> bool:
        # The stock engine takes a very short cookie for none, and deletes it.
        return bool(key)

    def save(self, must_create: bool = False) -> None:
        # A browser doesn't say under which path it holds a cookie, so the save does.
        self.pop("at", None)
        if settings.SESSION_COOKIE_PATH != "/":
            self["at"] = settings.SESSION_COOKIE_PATH
        super().save(must_create)
