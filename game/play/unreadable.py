"""The reply to any request whose save can't be read: a warning, and Start afresh."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from game.domain.board import Board
from game.domain.rules import Rules
from game.links.query import fields_in
from game.play.forms import ACTION_FIELDS
from game.play.modes import Mode
from game.play.modes.addresses import fixed_address, page_address
from game.saves.cookie_names import save_cookies
from game.saves.save import UnreadableSaveError
from game.web import is_htmx

# No real game gets this far, so only a page that showed the warning can agree to start afresh.
UNREADABLE_TURN = 999_999_999


def warn_of(damage: UnreadableSaveError, request: HttpRequest, mode: Mode) -> HttpResponse:
    request.session.modified = False
    # Start afresh must lead to the game that was asked for, such as a word's.
    sent = fields_in(request.GET) | request.POST.dict()
    link_fields = {name: value for name, value in sent.items() if name not in ACTION_FIELDS}
    context = {
        "damage": damage,
        "is_kept": save_cookies(request).keeps_unverified,
        "board": Board.empty(Rules().size),
        "turn": UNREADABLE_TURN,
        "game_url": fixed_address(mode),
        "link_fields": link_fields,
    }
    if is_htmx(request):
        context |= {"is_partial": True, "swaps_parts": "part" in sent}
        response = render(request, "play/unreadable/_board.html", context)
        response["Cupcakes-Reply"] = "board"
        return response
    if request.method == "POST":
        return HttpResponseRedirect(f"{page_address(mode)}?{urlencode(link_fields)}".rstrip("?"))
    return render(request, "play/unreadable/page.html", context)
