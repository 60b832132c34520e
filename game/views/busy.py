"""The quick 503 for a request that finds no room to think."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.coach.gate import BusyError
from game.views.errors import is_htmx, refuse

Response = TypeVar("Response")


def unless_busy(view: Callable[..., Response]) -> Callable[..., Response | HttpResponse]:
    @wraps(view)
    def answer(request: HttpRequest, *args: Any) -> Response | HttpResponse:
        try:
            return view(request, *args)
        except BusyError as error:
            return _busy(request, error)

    return answer


def _busy(request: HttpRequest, error: BusyError) -> HttpResponse:
    status = HTTPStatus.SERVICE_UNAVAILABLE
    if is_htmx(request):
        response = refuse(request, "The coach is busy, and will be with you in a moment.", status)
    else:
        response = render(request, "503.html", status=status)
        response["Refresh"] = error.retry_after
    response["Retry-After"] = error.retry_after
    return response
