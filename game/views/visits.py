"""Tells a player's own visit from the requests that a browser makes without its cookies."""

from urllib.parse import urlsplit

from django.http import HttpRequest

from game.views.errors import is_htmx


def is_own_visit(request: HttpRequest) -> bool:
    """An image or a frame in another site lacks the save, which a new one would replace."""
    headers = request.headers
    if request.method != "GET" or is_htmx(request) or "Sec-Purpose" in headers:
        return False
    if "Sec-Fetch-Dest" in headers:
        return headers["Sec-Fetch-Dest"] == "document"
    # Plain HTTP and older browsers say less. In doubt, the first move begins the save.
    accept = headers.get("Accept", "*/*")
    return (accept == "*/*" or "text/html" in accept) and not _is_from_elsewhere(request)


def _is_from_elsewhere(request: HttpRequest) -> bool:
    try:
        return urlsplit(request.headers.get("Referer", "")).netloc not in ("", request.get_host())
    except ValueError:
        return True
