"""Where Play with friends leads: the box for a word."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.domain.game import Status
from game.play import views
from game.play.forms import GameForm
from game.play.modes import Mode, stored_game
from game.play.modes.addresses import link_to, page_address
from game.play.modes.challenge import DESCRIPTION, offer_word
from game.play.reply import game_view
from game.play.visit import open_visit
from game.web import is_htmx
from game.words import page_title


@require_safe
@game_view
def entrance(request: HttpRequest, mode: Mode) -> HttpResponse:
    """A pupil who is shown a board plays it, so there is none unless one is chosen or under way."""
    visit = open_visit(request, mode, GameForm)
    saved = stored_game(visit.save, mode)
    is_chosen = visit.mode_form["game"] or visit.mode_form["word"]
    if is_chosen or is_htmx(request) or (saved and saved.game.status is not Status.OVER):
        return views.page(request, mode)
    context = {
        "title": page_title(_("Play with friends")),
        "description": DESCRIPTION,
        "canonical": page_address(mode),
        "offered_word": offer_word,
        "last_challenge": saved and link_to(mode, saved),
    }
    return render(request, "friends/entrance.html", context)
