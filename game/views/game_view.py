"""What every request to a game shares: finding the game, and answering with it."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.views import View

from game.domain.board import Board
from game.domain.game import Game
from game.forms import BadInputError, LookAheadForm, valid
from game.guides.views import practice_examples
from game.modes import MODES, Bests, Mode, NothingToPlayError, SavedGame
from game.presentation.board import board_context
from game.presentation.look_ahead import PAGE_DEPTH, look_ahead_context
from game.presentation.page import page_context
from game.presentation.scene import Scene
from game.saves.save import Save, UnreadableSaveError
from game.views.errors import is_htmx, refuse, wrong_method

# No real game gets this far, so only a page that showed the warning can agree to start afresh.
UNREADABLE_TURN = 999_999_999


class GameView(View):
    http_method_names = ["get", "head", "post"]
    # as_view() replaces it with the mode of the route.
    mode: Mode = MODES["classic"]

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.save = Save(request.session)
        self.fields: Mapping[str, Any] = ChainMap(request.POST, request.GET)
        try:
            self.look = valid(LookAheadForm, self.fields)
            response = self._dispatch_readable(request)
        except BadInputError as error:
            response = refuse(request, str(error))
        except NothingToPlayError:
            response = self._without_game(request)
        # Back must never show a board that has since moved on.
        response["Cache-Control"] = "no-store"
        response["Vary"] = "HX-Request"
        return response

    def http_method_not_allowed(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        allowed = [name.upper() for name in self.http_method_names if hasattr(self, name)]
        return wrong_method(request, allowed)

    def find(self) -> Scene:
        if self.mode.needs_seed:
            self.save.begin()
        saved = self.mode.find(self.save, self.fields)
        return Scene(saved, self.mode.bests(self.save, saved), self.save.numbers, self.save.tag)

    def reply(self, scene: Scene, **query: object) -> HttpResponse:
        if is_htmx(self.request):
            return self._partial(scene)
        if self.request.method == "POST":
            link = self.mode.link(scene.saved, notice=scene.notices, **query)
            return HttpResponseRedirect(f"{link}#game")
        return self._page(scene)

    def _dispatch_readable(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return super().dispatch(request)
        except UnreadableSaveError as damage:
            self.save = Save({})
            return self.reply(Scene(self._empty_game(), Bests(), damage=damage))

    def _empty_game(self) -> SavedGame:
        saved = self.mode.find(self.save, self.fields)
        rules = saved.game.rules
        return saved.with_game(Game(rules, 0, Board.empty(rules.size), turn=UNREADABLE_TURN))

    def _without_game(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST" or is_htmx(request):
            return refuse(request, "board: Name a position, since no practice game is saved.")
        return practice_examples(request)

    def _context(self, scene: Scene, depth: int) -> dict[str, object]:
        details = self.mode.details(self.save, self.fields, scene.saved)
        ahead = look_ahead_context(scene.saved, depth, self.look["queued"])
        return board_context(self.mode, scene) | details | ahead

    def _partial(self, scene: Scene) -> HttpResponse:
        context = self._context(scene, self.look["ahead"] or 0) | {"is_partial": True}
        response = render(self.request, self.mode.board_template, context)
        # The shim swaps in nothing without this header, so a proxy's error page can't get in.
        response["Cupcakes-Reply"] = "stale" if scene.was_refused else "board"
        return response

    def _page(self, scene: Scene) -> HttpResponse:
        page = page_context(self.mode, scene.saved, self.request.GET.get("ask", ""))
        context = self._context(scene, PAGE_DEPTH) | page
        return render(self.request, self.mode.page_template, context)
