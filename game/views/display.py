"""The display settings: colour scheme, sound, vibration and direction buttons."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game.display import DisplayForm, remember
from game.editions import FIRST
from game.forms import BadInputError, valid
from game.views.errors import refuse


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def display(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        context = {
            "title": f"Settings · {FIRST.title}",
            "description": "Choose light or dark colours, sound, vibration and direction buttons.",
            "canonical": reverse("display"),
        }
        return render(request, "display.html", context)
    try:
        choices = valid(DisplayForm, request.POST)
    except BadInputError as error:
        return refuse(request, str(error))
    response = HttpResponseRedirect(_way_back(request))
    for choice, value in choices.items():
        if value:
            remember(response, choice, value)
    return response


def _way_back(request: HttpRequest) -> str:
    address = request.POST.get("next", "")
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_ours and len(address) < 1500 else reverse("display")
