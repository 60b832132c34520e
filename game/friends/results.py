"""The page on which a teacher pastes the class's links. It stores nothing."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from game.friends.pasted_links import links_in
from game.friends.ranking import table_of
from game.gate import BusyError, Gate
from game.web import RefusalError

PAGE = "friends/results.html"
MOST_LINKS = 300
LARGEST_PASTE = 512 * 1024
# A form may spell each byte with three, and has a few short fields besides.
LARGEST_BODY = 3 * LARGEST_PASTE + 1024
PASTES = Gate(waiting=1, patience=10, retry_after=5)


# With no-store, Back to the answer to a POST would show the browser's error.
@cache_control(private=True, no_cache=True)
@require_http_methods(["GET", "HEAD", "POST"])
def results(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, PAGE)
    text = request.POST.get("text", "")
    if len(text.encode()) > LARGEST_PASTE:
        raise paste_too_large(text)
    links = links_in(text, MOST_LINKS)
    if len(links) > MOST_LINKS:
        problem = _("That is more than %(most)s links. Paste fewer at a time.")
        raise _refusal(problem % {"most": MOST_LINKS}, text, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    try:
        with PASTES.turn():
            table = table_of(links)
    except BusyError:
        problem = _("The server is busy. Try again in a moment.")
        raise _refusal(problem, text, HTTPStatus.SERVICE_UNAVAILABLE) from None
    # A latecomer's message is pasted at the end, and must not run into the last link.
    context = {"text": f"{text.rstrip()}\n", "table": table, "has_no_link": not any(table)}
    return render(request, PAGE, context)


def paste_too_large(text: str = "") -> RefusalError:
    problem = _("That is more than %(most)s KiB of text. Paste only the part that has the links.")
    problem %= {"most": LARGEST_PASTE // 1024}
    return _refusal(problem, text, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def _refusal(problem: str, text: str, status: int) -> RefusalError:
    """The text stays in the box."""
    return RefusalError(problem, status, page=PAGE, context={"text": text})
