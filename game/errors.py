"""Gives each of the game's own errors its HTTP status and its page."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from game.gate import BusyError
from game.links.code import BadLinkError
from game.saves.budget import SaveFullError
from game.web import RefusalError, is_htmx, refuse


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (refusal := _refusal_for(request, error)):
            return None
        request.session.modified = False
        return refuse(request, refusal)


def _refusal_for(request: HttpRequest, error: Exception) -> RefusalError | None:
    match error:
        case RefusalError():
            return error
        case BadLinkError(fault=fault, field=field):
            page = "links/bad_link.html"
            return RefusalError(str(error), field=field, page=page, context={"fault": fault})
        case SaveFullError():
            return RefusalError(str(error), HTTPStatus.CONFLICT, page="bakery/full.html")
        case BusyError():
            return _busy(request, str(error.retry_after))
    return None


def _busy(request: HttpRequest, seconds: str) -> RefusalError:
    problem = _("The coach is busy, and will be with you in a moment.")
    # A page reloads itself. With htmx, the script that asked tries again.
    headers = {"Retry-After": seconds} | ({} if is_htmx(request) else {"Refresh": seconds})
    return RefusalError(problem, HTTPStatus.SERVICE_UNAVAILABLE, page="503.html", headers=headers)
