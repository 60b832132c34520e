"""The form on a challenge's Share page."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.links.query import query_of
from game.links.word import tidy_nickname
from game.preferences import remember_nickname


@require_POST
def choose_nickname(request: HttpRequest) -> HttpResponse:
    """Leads back to the text to share, which then has the nickname."""
    challenge = {name: request.POST.get(name, "") for name in ("game", "word", "rival", "best")}
    response = HttpResponseRedirect(reverse("challenge:share") + query_of(challenge))
    remember_nickname(response, tidy_nickname(request.POST.get("by", "")))
    return response
