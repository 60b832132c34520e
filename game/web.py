"""Refusals that name their cause: as text for the shim to show, or else as a page."""

import logging
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.middleware import csrf
from django.shortcuts import render

logger = logging.getLogger(__name__)

COOKIE_TROUBLE = (
    "Your browser didn't send this site's cookies, and the game is saved in one. "
    "If cookies are blocked, allow them for this site. Then try again."
)
ORIGIN_TROUBLE = (
    "This request came from another address than the server expects. If you host this site "
    "behind a proxy, set CUPCAKES_URL to its public address."
)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def refuse(
    request: HttpRequest, problem: str, status: int = HTTPStatus.BAD_REQUEST, page: str = "400.html"
) -> HttpResponse:
    if not is_htmx(request):
        return render(request, page, {"problem": problem}, status=status)
    headers = {"Cupcakes-Problem": "refused"}
    return HttpResponse(problem, "text/plain; charset=utf-8", status, headers=headers)


def wrong_method(request: HttpRequest, allowed: list[str]) -> HttpResponse:
    problem = f"This address doesn't take the method {request.method}. Use {allowed[0]}."
    response = refuse(request, problem, HTTPStatus.METHOD_NOT_ALLOWED)
    response["Allow"] = ", ".join(allowed)
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin", "Referer")):
        logger.warning(ORIGIN_TROUBLE)
        return refuse(request, ORIGIN_TROUBLE, HTTPStatus.FORBIDDEN)
    response = refuse(request, COOKIE_TROUBLE, HTTPStatus.FORBIDDEN)
    # A new cookie and its token let the open page try again. No other site can read them.
    response["Cupcakes-Token"] = csrf.get_token(request)
    return response
