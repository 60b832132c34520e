"""What every request to a game shares: checking its fields, finding the game, and answering."""

from collections import ChainMap
from http import HTTPStatus
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.utils.module_loading import import_string
from django.views import View

from game.domain.board import Board
from game.domain.game import Game, Status
from game.domain.records import Bests
from game.forms import BadInputError, GameForm, valid
from game.modes import MODES, Mode, NothingToPlayError
from game.presentation.board import board_context
from game.presentation.look_ahead import PAGE_DEPTH, look_ahead_context
from game.presentation.page import page_context
from game.presentation.scene import Scene
from game.saves.budget import SaveFullError, fit
from game.saves.save import Save, UnreadableSaveError
from game.views.errors import is_htmx, refuse, wrong_method

# No real game gets this far, so only a page that showed the warning can agree to start afresh.
UNREADABLE_TURN = 999_999_999
SAVE_IS_FULL = (
    "Your save has no room for another game. In My bakery you can remove the games of editions "
    "that this site no longer offers."
)


class GameView(View):
    http_method_names = ["get", "head", "post"]
    form_class: type[forms.Form] = GameForm
    # as_view() replaces it with the mode of the route.
    mode: Mode = next(iter(MODES.values()))

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        allowed = [name.upper() for name in self.http_method_names if hasattr(self, name)]
        if request.method not in allowed:
            return wrong_method(request, allowed)
        try:
            response = self._answer(request)
        except BadInputError as error:
            response = refuse(request, str(error))
        except SaveFullError:
            request.session.modified = False
            response = refuse(request, SAVE_IS_FULL, HTTPStatus.CONFLICT, "bakery/full.html")
        except NothingToPlayError as error:
            if self.mode.empty_view and request.method != "POST" and not is_htmx(request):
                response = import_string(self.mode.empty_view)(request)
            else:
                response = refuse(request, str(error))
        # Back must never show a board that has since moved on.
        response["Cache-Control"] = "no-store"
        response["Vary"] = "HX-Request"
        return response

    def may_begin_save(self) -> bool:
        return False

    def find(self) -> Scene:
        saved = self.mode.find(self.save, self.fields)
        return Scene(saved, self.mode.bests(self.save, saved), self.save.numbers)

    def reply(self, scene: Scene, **query: object) -> HttpResponse:
        if is_htmx(self.request):
            return self._partial(scene)
        if self.request.method == "POST":
            link = self.mode.link(scene.saved, notice=scene.notices, **query)
            # With no fragment the form's own stays, which gives its button the focus again.
            is_playing = scene.saved.game.status is Status.PLAYING
            return HttpResponseRedirect(link if is_playing and not query else f"{link}#game")
        return self._page(scene)

    def _answer(self, request: HttpRequest) -> HttpResponseBase:
        data = ChainMap(request.POST, request.GET)
        self.form = valid(self.form_class, data)
        self.fields = self.mode.clean(data)
        self.had_save = not request.session.is_empty()
        # Otherwise a save is begun only to deal from, and the first action begins the real one.
        self.is_saving = self.had_save or self.may_begin_save()
        self.save = Save(request.session if self.is_saving else {})
        if not self.had_save and self.form["first_seed"]:
            self.save.begin(self.form["first_seed"])
        is_new_game = f"game:{self.mode.key}" not in request.session
        try:
            response = super().dispatch(request)
        except UnreadableSaveError as damage:
            return self._unreadable(damage)
        if request.session.modified:
            is_new_game &= f"game:{self.mode.key}" in request.session
            fit(self.save, self.mode.key, is_new_game=is_new_game)
        return response

    def _unreadable(self, damage: UnreadableSaveError) -> HttpResponse:
        self.save = Save({})
        saved = self.mode.find(self.save, self.fields)
        rules = saved.game.rules
        empty = Game(rules, 0, Board.empty(rules.size), turn=UNREADABLE_TURN)
        return self.reply(Scene(saved.with_game(empty), Bests(), damage=damage))

    def _context(self, scene: Scene, depth: int) -> dict[str, object]:
        link_fields = self.mode.link_fields(scene.saved)
        if not self.is_saving and self.save.exists:
            link_fields["first_seed"] = str(self.save.seed)
        return {
            **board_context(self.mode, scene),
            **self.mode.context(self.save, self.fields, scene.saved),
            **look_ahead_context(scene.saved, depth, self.form["queued"]),
            "save_tag": "" if scene.damage else self.save.tag,
            "link_fields": link_fields,
            "has_save": self.had_save,
        }

    def _partial(self, scene: Scene) -> HttpResponse:
        context = self._context(scene, self.form["ahead"] or 0) | {"is_partial": True}
        response = render(self.request, self.mode.board_template, context)
        # The shim swaps in nothing without this header, so a proxy's error page can't get in.
        response["Cupcakes-Reply"] = "stale" if scene.was_refused else "board"
        return response

    def _page(self, scene: Scene) -> HttpResponse:
        page = page_context(self.mode, scene.saved, self.request.GET.get("ask", ""))
        context = self._context(scene, PAGE_DEPTH) | page
        return render(self.request, self.mode.page_template, context)
