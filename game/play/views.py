"""The requests to a game. Each checks its form, loads, applies the rules, stores and replies."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from game.domain import game as actions
from game.play.forms import GameForm, MoveForm, NewGameForm, NumbersForm, TurnForm, UndoForm
from game.play.modes import Mode
from game.play.reply import game_view, reply
from game.play.scene import Notice
from game.play.unreadable import UNREADABLE_TURN
from game.play.visit import (
    deal_again,
    is_hinted,
    keep_hint,
    load,
    load_at_turn,
    open_visit,
    store,
    update_records,
    update_tally,
    with_hint,
)
from game.web import is_htmx


@require_safe
@game_view
def page(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, GameForm, is_page=True)
    scene = load(visit).with_notices_named(request.GET.getlist("notice"))
    # This begins a new player's save. An existing one has not changed, and is not written.
    store(visit, scene)
    return reply(visit, keep_hint(visit, scene))


@require_POST
@game_view
def move(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, MoveForm)
    scene = load_at_turn(visit)
    if not scene.is_stale:
        scene = scene.after(actions.play(scene.game, visit.form["moves"]))
        scene = update_tally(visit, update_records(visit, scene))
    store(visit, scene)
    return reply(visit, scene)


@require_POST
@game_view
def undo(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, UndoForm)
    scene = load_at_turn(visit)
    if not scene.is_stale:
        scene = scene.after(actions.undo(scene.game, visit.form["steps"] or 1))
    store(visit, scene)
    return reply(visit, scene)


@require_POST
@game_view
def keep_going(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, TurnForm)
    scene = load_at_turn(visit)
    if not scene.is_stale:
        scene = scene.after(actions.keep_going(scene.game))
    store(visit, scene)
    return reply(visit, scene)


@require_POST
@game_view
def new_game(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, NewGameForm)
    if visit.form["turn"] == UNREADABLE_TURN:
        # Start afresh deletes what can't be read: nothing, if the old signing key is back.
        visit.save.salvage(lambda save: (load(visit), save.tag))
        return reply(visit, load(visit))
    scene = load_at_turn(visit)
    query, size = {}, visit.form["size"] or scene.size
    # With JavaScript the page has asked already.
    has_asked = visit.form["confirmed"] or is_htmx(request)
    must_ask = mode.asks_before_new_game(scene.saved, visit.mode_form) and not has_asked
    if must_ask and not scene.is_stale:
        query = {"ask": size}
    elif not scene.is_stale:
        scene = deal_again(visit, scene, size)
    store(visit, scene)
    return reply(visit, scene, **query)


@require_POST
@game_view
def numbers(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, NumbersForm)
    scene = load(visit)._replace(numbers=visit.form["show"] == "1")
    visit.save.store_numbers(shown=scene.numbers)
    store(visit, scene)
    if not is_htmx(request) and is_hinted(visit, scene):
        return reply(visit, scene, hinted=scene.game.turn)
    return reply(visit, keep_hint(visit, scene))


@require_safe
@game_view
def hint(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, GameForm)
    scene = load(visit)
    if not scene.can_hint:
        return reply(visit, scene._replace(notices=(Notice.NO_HINT,)))
    return reply(visit, with_hint(visit, scene))
