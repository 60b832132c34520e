"""WhiteNoise, with as few header bytes as will do: a first visit pays them for every file."""

from typing import Any

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

FOR_GOOD = "max-age=31536000,immutable"


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = WhiteNoiseMiddleware.serve(static_file, request)
        response["X-Content-Type-Options"] = "nosniff"
        if "immutable" in response.get("Cache-Control", ""):
            response["Cache-Control"] = FOR_GOOD
            del response["ETag"], response["Last-Modified"]
        # Styles and scripts are read in the page's own encoding.
        if response.get("Content-Type", "").startswith(("text/css", "text/javascript")):
            response["Content-Type"] = response["Content-Type"].partition(";")[0]
        return response
