"""The Content-Security-Policy: this site's files, what `{% inline %}` has hashed, and no eval."""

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
    ancestors = " ".join(settings.FRAME_ANCESTORS) or "'none'"

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # Django's debug pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            policy = POLICY
            for tag, digest in getattr(request, "inline_hashes", ()):
                policy = policy.replace(f"{tag}-src", f"{tag}-src 'sha256-{digest}'")
            response["Content-Security-Policy"] = policy + ancestors
        return response

    return middleware
