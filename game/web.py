"""What every feature's views share: checked fields, refusals and absolute links."""

import logging
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse
from django.middleware import csrf
from django.shortcuts import render
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

logger = logging.getLogger(__name__)

# A form's cleaned data.
Fields = Mapping[str, Any]
View = Callable[..., HttpResponse]

COOKIE_TROUBLE = gettext_lazy(
    "Your browser didn't send this site's cookies, and the game is saved in one. "
    "If cookies are blocked, allow them for this site. Then try again."
)
ORIGIN_TROUBLE = (
    "This request came from another address than the server expects. If you host this site "
    "behind a proxy, set CUPCAKES_URL to its public address."
)


class RefusalError(Exception):
    """Raise it anywhere under a view. The message names the cause, and the save is not written.

    htmx gets it as text, and so does everybody if `page` is empty. Programs read that text, so it
    begins with the name of any `field` at fault. A page shows just the `problem`.
    """

    def __init__(
        self,
        problem: str | Promise,
        status: int = HTTPStatus.BAD_REQUEST,
        *,
        field: str = "",
        page: str = "400.html",
        context: Mapping[str, object] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(f"{field}: {problem}" if field else str(problem))
        self.problem, self.field = str(problem), field
        self.status, self.page = status, page
        self.context, self.headers = context or {}, headers or {}


class MessageCookie(CookieStorage):
    # Django's "messages" would be shared with every other Django site on this host.
    cookie_name = "cupcakes_done"


def refuse(request: HttpRequest, refusal: RefusalError) -> HttpResponse:
    """Views raise instead. Middleware calls this, since Django catches only a view's errors."""
    if refusal.page and not is_htmx(request):
        context = {"problem": refusal.problem, **refusal.context}
        response = render(request, refusal.page, context)
    else:
        response = HttpResponse(str(refusal), "text/plain; charset=utf-8")
        # Tells the shim that the text is ours, and not a proxy's error page.
        response["Cupcakes-Problem"] = "refused"
    response.status_code = refusal.status
    response["Cache-Control"] = "no-store"
    response["X-Content-Type-Options"] = "nosniff"
    response["X-Robots-Tag"] = "noindex, nofollow"
    for name, value in refusal.headers.items():
        response[name] = value
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin", "Referer")):
        logger.warning(ORIGIN_TROUBLE)
        return refuse(request, RefusalError(ORIGIN_TROUBLE, HTTPStatus.FORBIDDEN))
    # A new cookie and its token let the open page try again. No other site can read them.
    token = {"Cupcakes-Token": csrf.get_token(request)}
    return refuse(request, RefusalError(COOKIE_TROUBLE, HTTPStatus.FORBIDDEN, headers=token))


def checked(form: forms.Form) -> Fields:
    """The bound form's cleaned data, or a refusal that names the first wrong field."""
    if form.is_valid():
        return form.cleaned_data
    name, [problem, *_] = next(iter(form.errors.items()))
    if name not in form.fields:
        raise RefusalError(str(problem))
    # "Enter a whole number." alone would not say where.
    raise RefusalError(str(problem), field=name, context={"problem": f"{problem} ({name})"})


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def is_own_visit(request: HttpRequest) -> bool:
    """False for a prefetch, or another site's frame or image, which come without our cookies."""
    headers = request.headers
    if request.method != "GET" or is_htmx(request) or "Sec-Purpose" in headers:
        return False
    if "Sec-Fetch-Dest" in headers:
        return headers["Sec-Fetch-Dest"] == "document"
    # Browsers send no Sec-Fetch-Dest over plain HTTP, and nor does Safari before 16.4.
    accept = headers.get("Accept", "*/*")
    return (accept == "*/*" or "text/html" in accept) and not _is_from_elsewhere(request)


def _is_from_elsewhere(request: HttpRequest) -> bool:
    try:
        return urlsplit(request.headers.get("Referer", "")).netloc not in ("", request.get_host())
    except ValueError:
        return True


def set_cookie(
    response: HttpResponse, name: str, value: str, seconds: int | None = None, path: str = ""
) -> None:
    """Unless told otherwise, it lasts as long as the save and covers the whole site."""
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE if seconds is None else seconds,
        path=path or settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def absolute(request: HttpRequest, path: str) -> str:
    """For the few links that need their host: canonical, sitemap and sharing."""
    origin: str = settings.PUBLIC_ORIGIN
    return origin + path if origin else request.build_absolute_uri(path)
