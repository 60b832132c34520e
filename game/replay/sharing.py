"""The two ways from a saved game to its link. Like every GET, they never write a save."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.domain.game import Game, Status
from game.domain.recording import Recording
from game.domain.records import Result
from game.links.games import last_game, limit_long_replay, replay_address
from game.links.query import query_of, rival_field
from game.links.word import LONGEST_NICKNAME, word_in
from game.play.forms import GameForm
from game.play.modes import CHALLENGE, Mode
from game.play.modes.addresses import link_to
from game.play.modes.challenge import best_earlier_try
from game.play.reply import game_view
from game.play.scene import Scene
from game.play.visit import load, open_visit
from game.preferences import nickname_of
from game.replay.summary import summary_context
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from game.web import RefusalError, is_htmx


class Shared(NamedTuple):
    recording: Recording
    last: Game
    rival: Result | None
    word: str
    nickname: str


@require_safe
@game_view
def to_replay(request: HttpRequest, mode: Mode) -> HttpResponse:
    saved = _dealt_game(request, mode).saved
    game = _to_share(request, mode, saved, wants_best=request.GET.get("best", "0") != "0")
    return HttpResponseRedirect(
        replay_address(game.recording, game.rival, game.word, game.nickname)
    )


@require_safe
@game_view
def share(request: HttpRequest, mode: Mode) -> HttpResponse:
    scene = _dealt_game(request, mode)
    wants_best = mode is CHALLENGE and request.GET.get("best") != "0"
    game = _to_share(request, mode, scene.saved, wants_best=wants_best)
    fields = {"by": game.nickname, "word": game.word, **rival_field(game.rival)}
    context = summary_context(request, game.recording, game.last, fields) | {
        "best": scene.best_score,
        "back": link_to(mode, scene.saved),
    }
    context["replay"] = context["link"]
    if mode is CHALLENGE:
        context |= _nickname_form(scene, game, wants_best=wants_best)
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


def _to_share(request: HttpRequest, mode: Mode, saved: SavedGame, *, wants_best: bool) -> Shared:
    """The game on the board, or else an earlier try at it that scored more and has its moves."""
    recording, last, rival, word = saved.recording, saved.game, saved.rival, saved.word
    best = best_earlier_try(Save(request.session), saved) if wants_best else None
    if best and best.replay and best.result.score > last.score:
        recording, rival, word = best.replay.recording, best.replay.rival, word or best.word
        with limit_long_replay(recording):
            last = last_game(recording)
    nickname = nickname_of(request) if mode is CHALLENGE else ""
    return Shared(recording, last, rival, word_in({"word": word}, saved.opening), nickname)


def _nickname_form(scene: Scene, game: Shared, *, wants_best: bool) -> dict[str, object]:
    link_fields = CHALLENGE.link_fields(scene.saved, {}) | {"best": str(int(wants_best))}
    # On a shared laptop the best try may be another pupil's.
    this_try = reverse("challenge:share") + query_of(link_fields | {"best": "0"})
    return {
        "asks_nickname": True,
        "longest_nickname": LONGEST_NICKNAME,
        "link_fields": link_fields,
        "is_best_try": game.last.started and game.last.score >= scene.best_score,
        "this_try": this_try if 0 < scene.game.score < game.last.score else "",
        "this_score": scene.game.score,
        # By way of the save, since the nickname may change while the page is open.
        "replay": reverse("challenge:replay") + query_of(link_fields),
    }
