"""The Content-Security-Policy: files from this site only, nothing inline and no eval."""

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from cupcakes_site.middleware import Handler

# No form-action: it would silently block a proxy's redirect to its login on another host.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; frame-ancestors "
)


def content_policy(get_response: Handler) -> Handler:
    policy = POLICY + (" ".join(settings.FRAME_ANCESTORS) or "'none'")

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # Django's debug pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response["Content-Security-Policy"] = policy
        return response

    return middleware
