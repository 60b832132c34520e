"""The two ways from a saved game to its link. Like every GET, they never write a save."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.domain.game import Status
from game.links.games import replay_address
from game.play.forms import GameForm
from game.play.modes import Mode
from game.play.modes.addresses import link_to
from game.play.modes.challenge import best_earlier_try
from game.play.reply import game_view
from game.play.scene import Scene
from game.play.visit import load, open_visit
from game.replay.summary import summary_context
from game.saves.save import Save
from game.web import RefusalError, is_htmx


@require_safe
@game_view
def to_replay(request: HttpRequest, mode: Mode) -> HttpResponse:
    saved = _dealt_game(request, mode).saved
    best = best_earlier_try(Save(request.session), saved) if "best" in request.GET else None
    if best and best.replay:
        return HttpResponseRedirect(replay_address(best.replay.recording, best.replay.rival))
    return HttpResponseRedirect(replay_address(saved.recording, saved.rival))


@require_safe
@game_view
def share(request: HttpRequest, mode: Mode) -> HttpResponse:
    scene = _dealt_game(request, mode)
    context = summary_context(request, scene.saved.recording, scene.game, scene.saved.rival) | {
        "best": scene.best_score,
        "back": link_to(mode, scene.saved),
    }
    if not is_htmx(request):
        return render(request, "replay/share.html", context)
    headers = {"Cupcakes-Reply": "share"}
    if request.GET.get("part"):
        dialog = render_to_string("replay/_share_part.html", context, request)
        return HttpResponse(dialog, headers=headers)
    text = render_to_string("replay/_text.txt", context, request)
    return HttpResponse(text.strip(), "text/plain; charset=utf-8", headers=headers)


def _dealt_game(request: HttpRequest, mode: Mode) -> Scene:
    scene = load(open_visit(request, mode, GameForm))
    if scene.game.status is Status.READY:
        raise RefusalError(_("There is no game here yet. Press Start."))
    return scene
