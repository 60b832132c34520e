"""The requests to a game. Each checks its form, loads, applies the rules, stores and replies."""

from django.http import HttpRequest, HttpResponse

from game.domain import game as actions
from game.play.forms import GameForm, MoveForm, NewGameForm, NumbersForm, TurnForm, UndoForm
from game.play.modes import Mode
from game.play.reply import UNREADABLE_TURN, game_view, reply
from game.play.scene import Notice
from game.play.visit import (
    is_hinted,
    keep_hint,
    keep_records,
    load,
    load_at_turn,
    open_visit,
    store,
    with_hint,
)
from game.web import is_htmx


@game_view("GET", "HEAD")
def page(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, GameForm, is_page=True)
    scene = load(visit).with_notices_named(request.GET.getlist("notice"))
    return reply(visit, keep_hint(visit, scene))


@game_view("POST")
def move(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, MoveForm)
    scene = load_at_turn(visit)
    if not scene.is_stale:
        scene = scene.after(actions.play(scene.game, visit.form["moves"]))
        scene = keep_records(visit, scene)
        store(visit, scene)
    return reply(visit, scene)


@game_view("POST")
def undo(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, UndoForm)
    scene = load_at_turn(visit)
    if not scene.is_stale:
        scene = scene.after(actions.undo(scene.game, visit.form["steps"] or 1))
        store(visit, scene)
    return reply(visit, scene)


@game_view("POST")
def keep_going(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, TurnForm)
    scene = load_at_turn(visit)
    if not scene.is_stale:
        scene = scene.after(actions.keep_going(scene.game))
        store(visit, scene)
    return reply(visit, scene)


@game_view("POST")
def new_game(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, NewGameForm)
    if visit.form["turn"] == UNREADABLE_TURN:
        # Start afresh deletes what can't be read: nothing, if the old signing key is back.
        visit.save.salvage(lambda save: (load(visit), save.tag))
        return reply(visit, load(visit))
    scene = load_at_turn(visit)
    if scene.is_stale:
        return reply(visit, scene)
    game, size = scene.game, visit.form["size"] or scene.size
    # With JavaScript the page has asked already.
    if game.has_score_to_lose and not (visit.form["confirmed"] or is_htmx(request)):
        store(visit, scene)
        return reply(visit, scene, ask=size)
    mode.abandon(visit.save, scene.saved)
    saved = mode.new_game(visit.save, visit.mode_form, scene.saved, size)
    scene = scene._replace(saved=saved, bests=mode.bests(visit.save, saved), is_new_deal=True)
    store(visit, scene)
    return reply(visit, scene)


@game_view("POST")
def numbers(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, NumbersForm)
    scene = load(visit)._replace(numbers=visit.form["show"] == "1")
    visit.save.store_numbers(shown=scene.numbers)
    store(visit, scene)
    if not is_htmx(request) and is_hinted(visit, scene):
        return reply(visit, scene, hinted=scene.game.turn)
    return reply(visit, keep_hint(visit, scene))


@game_view("GET", "HEAD")
def hint(request: HttpRequest, mode: Mode) -> HttpResponse:
    visit = open_visit(request, mode, GameForm)
    scene = load(visit)
    if not scene.can_hint:
        return reply(visit, scene._replace(notices=(Notice.NO_HINT,)))
    return reply(visit, with_hint(visit, scene))
