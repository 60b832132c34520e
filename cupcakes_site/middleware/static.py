"""WhiteNoise, serving the self-collected files with as few header bytes as will do."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

from cupcakes_site.middleware import Handler
from cupcakes_site.storage import collected_folder


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, get_response: Handler) -> None:
        super().__init__(get_response)
        if not settings.WHITENOISE_USE_FINDERS:
            self.add_files(collected_folder(), prefix=self.static_prefix)

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = WhiteNoiseMiddleware.serve(static_file, request)
        response["X-Content-Type-Options"] = "nosniff"
        if "immutable" in response.get("Cache-Control", ""):
            # A file that never changes is never revalidated.
            del response["ETag"]
            del response["Last-Modified"]
        return response
