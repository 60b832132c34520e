"""Refuses a body that is too long, before any of it is read, and one that can't be read."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.http.response import HttpResponseBase
from django.shortcuts import render

from cupcakes_site.middleware import Handler, refusal

UPLOAD_PATH = "/bakery/restore/"


def body_limit(get_response: Handler) -> Handler:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if "HTTP_TRANSFER_ENCODING" in request.META:
            # Django would take a body of unknown length for an empty one.
            return refusal("A request with a body needs a Content-Length header.", 411)
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > limit:
            return _too_large(request, f"{limit // 1024} KiB")
        try:
            _ = request.POST
        except UnreadablePostError:
            return refusal("The request broke off before its end. Try again.", 408)
        return get_response(request)

    return middleware


def _too_large(request: HttpRequest, limit: str) -> HttpResponse:
    if request.path.endswith(UPLOAD_PATH) and "HX-Request" not in request.headers:
        problem = f"That file is too large to be a save: an upload can be {limit} at most."
        return render(request, "400.html", {"problem": problem}, status=413)
    return refusal(f"The request is too large: the limit is {limit}.", 413)
