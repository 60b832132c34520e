"""How a scene is answered: the board partial for htmx, and otherwise a page or a redirect."""

from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from game.domain.board import Direction
from game.domain.game import Status
from game.domain.look_ahead import look_ahead
from game.domain.rules import WINNING_TILE
from game.play.forms import CoachedGameForm
from game.play.modes import Mode, NothingToPlayError
from game.play.modes.addresses import fixed_address, link_to, page_address
from game.play.scene import Scene
from game.play.unreadable import warn_of
from game.play.visit import Visit, is_first_deal
from game.saves.checks import SIZE_BY_TEXT
from game.saves.save import UnreadableSaveError
from game.web import Fields, View, is_htmx
from game.words import page_title

# How many moves a page looks ahead.
PAGE_DEPTH = 2
# By board size. Any deeper, and a reply could pass 4,000 bytes.
DEEPEST = {3: 4, 4: 4, 5: 3, 6: 3}
# With more keys than this waiting, their steps take the place of the deepest level.
LONG_QUEUE = 4
PAD = (Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)


def game_view(view: View) -> View:
    """Forbids caching, and answers for a save that can't be read or a mode with no game yet."""

    @wraps(view)
    def answer(request: HttpRequest, mode: Mode) -> HttpResponse:
        try:
            response = view(request, mode)
        except UnreadableSaveError as damage:
            response = warn_of(damage, request, mode)
        except NothingToPlayError as nothing:
            if request.method == "POST" or is_htmx(request):
                raise
            response = render(request, nothing.page, nothing.context)
        # Back must never show a board that has since moved on.
        response["Cache-Control"] = "no-store"
        response["Vary"] = "HX-Request"
        return response

    return answer


def reply(visit: Visit, scene: Scene, **query: object) -> HttpResponse:
    if is_htmx(visit.request):
        return _partial(visit, scene)
    if visit.request.method != "POST":
        return _page(visit, scene)
    link = link_to(visit.mode, scene.saved, visit.mode_form, notice=scene.notices, **query)
    # With no fragment the browser keeps the form's, such as #undo, and so that button's focus.
    is_playing = scene.game.status is Status.PLAYING
    return HttpResponseRedirect(link if is_playing and not query else f"{link}#game")


def _partial(visit: Visit, scene: Scene) -> HttpResponse:
    context = _context(visit, scene, visit.form["ahead"] or 0)
    context |= {"is_partial": True, "swaps_parts": visit.form["part"]}
    # The shim draws tiles and scores from `data-`, and needs squares only for another size.
    context["is_move"] = "moves" in visit.form and not scene.is_stale
    context["omits_tiles"] = visit.form["part"] and context["is_move"]
    response = render(visit.request, f"{visit.mode.templates}/_board.html", context)
    # The shim swaps in nothing without this header, so a proxy's error page can't get in.
    response["Cupcakes-Reply"] = "stale" if scene.is_stale else "board"
    return response


def _page(visit: Visit, scene: Scene) -> HttpResponse:
    # Without JavaScript, ?ask=5 opens New game's question with 5×5 chosen.
    mode, ask = visit.mode, visit.request.GET.get("ask", "")
    context = {
        "swaps_parts": True,
        "title": page_title(mode.name),
        "canonical": page_address(mode),
        "link": link_to(mode, scene.saved, visit.mode_form),
        "has_save": visit.had_save,
        "directions": PAD,
        "ask": ask,
        "coach_question": _coach_question(visit, scene),
        "chosen_size": SIZE_BY_TEXT.get(ask, scene.size),
        **_context(visit, scene, PAGE_DEPTH),
    }
    return render(visit.request, f"{mode.templates}/page.html", context)


def _coach_question(visit: Visit, scene: Scene) -> Fields | None:
    """?habit=row&home=2 asks whether a coached game may replace the one under way."""
    form = CoachedGameForm(visit.request.GET)
    is_due = visit.mode.offers_coach and scene.game.has_score_to_lose
    return form.cleaned_data if is_due and form.is_valid() else None


def _context(visit: Visit, scene: Scene, depth: int) -> dict[str, object]:
    mode, save = visit.mode, visit.save
    link_fields = mode.link_fields(scene.saved, visit.mode_form)
    save_tag = save.tag if visit.is_kept and save.exists else ""
    if not visit.is_kept and is_first_deal(visit, scene):
        link_fields["first_seed"], save_tag = str(save.seed), save.tag
    return {
        "scene": scene,
        "coach": scene.coach,
        "mode": mode,
        "game_url": fixed_address(mode),
        "edition": scene.edition,
        "save_tag": save_tag,
        "is_beginner": not save.has_finished_a_game,
        "link_fields": link_fields,
        "asks_before_new_game": mode.asks_before_new_game(scene.saved, visit.mode_form),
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
