"""Refuses a body that is too long, before any of it is read, and one that can't be read."""

from django.http import HttpRequest, UnreadablePostError
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _

from cupcakes_site.middleware import Handler
from game.bakery.views import upload_too_large
from game.friends import results
from game.web import RefusalError, refuse

USUAL_LIMIT = 64 * 1024
UPLOAD_PATH, RESULTS_PATH = "/bakery/restore/", "/challenge/results/"


def body_limit(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if "HTTP_TRANSFER_ENCODING" in request.META:
            # Django would take a body of unknown length for an empty one.
            problem = "A request with a body needs a Content-Length header."
            return refuse(request, RefusalError(problem, 411, page=""))
        limit = results.LARGEST_BODY if request.path_info == RESULTS_PATH else USUAL_LIMIT
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > limit:
            return refuse(request, _too_large(request, f"{limit // 1024} KiB"))
        try:
            request.POST  # noqa: B018 (reads the body)
        except UnreadablePostError:
            problem = _("The request broke off before its end. Try again.")
            return refuse(request, RefusalError(problem, 408, page=""))
        return get_response(request)

    return middleware


def _too_large(request: HttpRequest, limit: str) -> RefusalError:
    if request.path.endswith(UPLOAD_PATH):
        return upload_too_large(request)
    if request.path_info == RESULTS_PATH:
        return results.paste_too_large()
    problem = _("The request is too large: the limit is %(limit)s.")
    return RefusalError(problem % {"limit": limit}, 413, page="")
