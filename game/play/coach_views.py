"""Turning the coach on and off, and starting a game with it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from game.coach import SIZE
from game.domain.game import Status
from game.play import coaching
from game.play.forms import CoachedGameForm, CoachForm
from game.play.modes import Mode
from game.play.reply import game_view, reply
from game.play.scene import Notice, Scene
from game.play.visit import Visit, deal_again, load, open_visit, store, with_training
from game.web import RefusalError, is_htmx


@require_POST
@game_view
def choose(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = _open(request, mode, CoachForm)
    scene = load(visit)
    coaching.choose(visit.save, visit.form["habit"], visit.form["home"])
    scene = with_training(visit, scene)
    store(visit, scene)
    return reply(visit, scene)


@require_POST
@game_view
def start(request: HttpRequest, mode: Mode) -> HttpResponse:
    """Any page may post here, without knowing the game's turn. Sent twice, it deals once."""
    visit = _open(request, mode, CoachedGameForm)
    scene, form = load(visit), visit.form
    if scene.game.has_score_to_lose and form["clears"] != scene.game.turn:
        return _ask(visit, scene)
    if scene.game.started or scene.size != SIZE or scene.game.status is Status.READY:
        scene = deal_again(visit, scene, SIZE)
    coaching.take_up(visit.save, form["habit"], form["home"])
    scene = with_training(visit, scene)
    store(visit, scene)
    return reply(visit, scene)


def _ask(visit: Visit, scene: Scene) -> HttpResponse:
    if is_htmx(visit.request):
        # The shim offers this at game over, so another tab has begun a game since.
        return reply(visit, scene._replace(notices=(Notice.STALE,)))
    chosen = {name: visit.form[name] for name in ("habit", "home") if visit.form[name] is not None}
    return reply(visit, scene, **chosen)


def _open(request: HttpRequest, mode: Mode, form_class: type[CoachForm]) -> Visit:
    if not mode.offers_coach:
        raise RefusalError("The coach is for an edition's own game. Post this to its address.")
    return open_visit(request, mode, form_class)
