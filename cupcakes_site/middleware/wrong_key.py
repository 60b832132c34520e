"""Tells the host when players bring saves that the key doesn't open."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from cupcakes_site.logs import HourlyWarning
from cupcakes_site.middleware import Handler

WRONG_KEY = (
    "A player's save doesn't open with this server's key. If the key has changed or was lost with "
    "the data folder, put the old one back or list it in CUPCAKES_OLD_SECRET_KEYS."
)


def wrong_key(get_response: Handler) -> Handler:
    warning = HourlyWarning()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.session.accessed and "unverified" in request.session:
            warning.log(WRONG_KEY)
        return response

    return middleware
