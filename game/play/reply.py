"""How a scene is answered: the board partial for htmx, and otherwise a page or a redirect."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from game.domain.board import Board, Direction
from game.domain.game import Game, Status
from game.domain.look_ahead import look_ahead
from game.domain.records import Bests
from game.domain.rules import SIZES, WINNING_TILE
from game.play.forms import GameForm
from game.play.modes import Mode, NothingToPlayError
from game.play.scene import Scene
from game.play.visit import Visit, open_visit
from game.saves.checks import SIZE_BY_TEXT
from game.saves.save import Save, UnreadableSaveError
from game.web import View, is_htmx, require_method

# No real game gets this far, so only a page that showed the warning can agree to start afresh.
UNREADABLE_TURN = 999_999_999
# How many moves a page looks ahead.
PAGE_DEPTH = 2
# By board size. Any deeper, and a reply could pass 4,000 bytes.
DEEPEST = {3: 4, 4: 4, 5: 3, 6: 3}
# With more keys than this waiting, their steps take the place of the deepest level.
LONG_QUEUE = 4
PAD = (Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)


def game_view(*methods: str) -> Callable[[View], View]:
    """Allows these methods, forbids caching, and answers for an unreadable save or no game."""

    def decorate(view: View) -> View:
        @wraps(view)
        def answer(request: HttpRequest, mode: Mode) -> HttpResponse:
            require_method(request, *methods)
            try:
                response = view(request, mode)
            except UnreadableSaveError as damage:
                response = _unreadable(request, mode, damage)
            except NothingToPlayError as nothing:
                if request.method == "POST" or is_htmx(request):
                    raise
                response = render(request, nothing.page, nothing.context)
            # Back must never show a board that has since moved on.
            response["Cache-Control"] = "no-store"
            response["Vary"] = "HX-Request"
            return response

        return answer

    return decorate


def reply(visit: Visit, scene: Scene, **query: object) -> HttpResponse:
    if is_htmx(visit.request):
        return _partial(visit, scene)
    if visit.request.method != "POST":
        return _page(visit, scene)
    carried = visit.mode.carried(visit.mode_form)
    link = visit.mode.link(scene.saved, **carried, notice=scene.notices, **query)
    # With no fragment the browser keeps the form's, such as #undo, and so that button's focus.
    is_playing = scene.game.status is Status.PLAYING
    return HttpResponseRedirect(link if is_playing and not query else f"{link}#game")


def _partial(visit: Visit, scene: Scene) -> HttpResponse:
    context = _context(visit, scene, visit.form["ahead"] or 0)
    context |= {"is_partial": True, "swaps_parts": visit.form["part"]}
    # The shim draws tiles and scores from `data-`, and needs squares only for another size.
    context["is_lean"] = visit.form["part"] and "moves" in visit.form and not scene.is_stale
    response = render(visit.request, visit.mode.board_template, context)
    # The shim swaps in nothing without this header, so a proxy's error page can't get in.
    response["Cupcakes-Reply"] = "stale" if scene.is_stale else "board"
    return response


def _page(visit: Visit, scene: Scene) -> HttpResponse:
    # Without JavaScript, ?ask=5 opens New game's question with 5×5 chosen.
    mode, ask = visit.mode, visit.request.GET.get("ask", "")
    context = _context(visit, scene, PAGE_DEPTH) | {
        "swaps_parts": True,
        "title": mode.title,
        "description": mode.description,
        "canonical": mode.address,
        "link": mode.link(scene.saved, **mode.carried(visit.mode_form)),
        "has_save": visit.had_save,
        "directions": PAD,
        "sizes": SIZES,
        "ask": ask,
        "chosen_size": SIZE_BY_TEXT.get(ask, scene.size),
    }
    return render(visit.request, mode.page_template, context)


def _context(visit: Visit, scene: Scene, depth: int) -> dict[str, object]:
    mode, save = visit.mode, visit.save
    link_fields = mode.link_fields(scene.saved) | mode.carried(visit.mode_form)
    if not visit.is_kept and save.exists:
        link_fields["first_seed"] = str(save.seed)
    return {
        "scene": scene,
        "mode": mode,
        "edition": scene.edition,
        "save_tag": "" if scene.damage else save.tag,
        "link_fields": link_fields,
        **_look_ahead(scene, depth, visit.form["queued"]),
        **mode.context(save, visit.mode_form, scene.saved),
    }


def _look_ahead(scene: Scene, depth: int, queued: list[Direction]) -> dict[str, object]:
    depth = min(depth, DEEPEST[scene.size] - (len(queued) > LONG_QUEUE))
    # The page has the faces up to 4096. These moves can make no tile above the sum of all tiles.
    reach = sum(scene.game.board.cells) + 4 * (depth + len(queued))
    beyond = range(WINNING_TILE.bit_length() + 1, reach.bit_length()) if depth or queued else ()
    return {
        "look_ahead": look_ahead(scene.game, depth, queued),
        "big_tiles": [scene.edition.tile(2**power) for power in beyond],
    }


def _unreadable(request: HttpRequest, mode: Mode, damage: UnreadableSaveError) -> HttpResponse:
    """An empty board under the warning, dealt from a scratch save."""
    request.session.modified = False
    visit = open_visit(request, mode, GameForm)._replace(save=Save({}), is_kept=True)
    saved = mode.find(visit.save, visit.mode_form)
    rules = saved.game.rules
    saved = saved._replace(game=Game(rules, 0, Board.empty(rules.size), turn=UNREADABLE_TURN))
    return reply(visit, Scene(mode, saved, saved, Bests(), damage=damage))
