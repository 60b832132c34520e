"""Static files, with minimal headers, since a first visit downloads them with every file."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

from cupcakes_site.middleware import Handler
from game.editions import EDITIONS

CACHE_FOREVER = "max-age=31536000,immutable"


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, get_response: Handler) -> None:
        super().__init__(get_response)
        self.made_files = {
            self.static_prefix + name: content
            for edition in EDITIONS.values()
            for name, content in edition.made_files.values()
        }

    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info not in self.made_files:
            return super().__call__(request)
        content = self.made_files[request.path_info]
        headers = {
            "Content-Type": self.media_types.get_type(request.path_info),
            "Content-Length": len(content),
            "Cache-Control": CACHE_FOREVER,
            "X-Content-Type-Options": "nosniff",
        }
        return HttpResponse(content, headers=headers)

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = WhiteNoiseMiddleware.serve(static_file, request)
        response["X-Content-Type-Options"] = "nosniff"
        if "immutable" in response.get("Cache-Control", ""):
            response["Cache-Control"] = CACHE_FOREVER
            del response["ETag"], response["Last-Modified"]
        # Styles and scripts are read in the page's own encoding.
        if response.get("Content-Type", "").startswith(("text/css", "text/javascript")):
            response["Content-Type"] = response["Content-Type"].partition(";")[0]
        return response
