"""The requests that change a game: validate, load, apply, store, reply."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from game.domain.game import Outcome, keep_going, play, undo
from game.domain.records import beats_earlier_best, with_lead
from game.forms import MoveForm, NewGameForm, NumbersForm, TurnForm, UndoForm, valid
from game.modes import Bests
from game.presentation.scene import Notice, Scene
from game.views.errors import is_htmx
from game.views.game_view import UNREADABLE_TURN, GameView


class ActionView(GameView):
    """Applies nothing unless the request names the turn that the save is at."""

    form_class: type[forms.Form] = TurnForm

    def post(self, request: HttpRequest) -> HttpResponse:
        form = valid(self.form_class, request.POST)
        # With the seed gone, even turn 0 would be a board that the player never saw.
        if not self.save.exists and (self.mode.needs_seed or form["turn"] or form["save"]):
            return self.reply(self.find()._replace(notices=(Notice.NO_SAVE,)))
        scene = self.find()
        if form["turn"] != scene.saved.game.turn or form["save"] not in ("", self.save.tag):
            return self.reply(scene._replace(notices=(Notice.STALE,)))
        return self.act(scene, form)

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        raise NotImplementedError

    def conclude(self, scene: Scene, outcome: Outcome) -> HttpResponse:
        saved = scene.saved.with_game(outcome.game)
        if outcome.game.turn != scene.saved.game.turn:
            self.mode.store(self.save, saved)
        return self.reply(scene._replace(saved=saved, outcome=outcome, save_tag=self.save.tag))


class MoveView(ActionView):
    form_class = MoveForm

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        outcome = play(scene.saved.game, form["moves"])
        if outcome.moves and self.mode.keeps_records:
            scene, outcome = self._with_records(scene, outcome)
        return self.conclude(scene, outcome)

    def _with_records(self, scene: Scene, outcome: Outcome) -> tuple[Scene, Outcome]:
        game, saved = outcome.game, scene.saved.with_game(outcome.game)
        best, top_tile = scene.bests
        self.mode.keep_records(self.save, scene.saved.game, saved)
        first_baked = saved.edition.cupcakes_between(top_tile, game.board.top_tile)
        news = {Notice.RECORD: beats_earlier_best(game, best), Notice.BAKED: first_baked}
        scene = scene._replace(
            bests=Bests(max(best, game.score), top_tile),
            notices=tuple([notice for notice, happened in news.items() if happened]),
            first_baked=first_baked,
        )
        return scene, outcome._replace(game=with_lead(game, best))


class UndoView(ActionView):
    form_class = UndoForm

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        return self.conclude(scene, undo(scene.saved.game, form["steps"] or 1))


class KeepGoingView(ActionView):
    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        return self.conclude(scene, keep_going(scene.saved.game))


class NewGameView(ActionView):
    form_class = NewGameForm

    def post(self, request: HttpRequest) -> HttpResponse:
        if valid(self.form_class, request.POST)["turn"] == UNREADABLE_TURN:
            # Start afresh. If the old key has come back meanwhile, nothing is given up.
            scene, _ = self.save.salvage(lambda _: self.find())
            return self.reply(scene)
        return super().post(request)

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        game = scene.saved.game
        if game.has_score_to_lose and not (form["confirmed"] or is_htmx(self.request)):
            return self.reply(scene, ask=form["size"] or game.rules.size)
        saved = self.mode.deal(self.save, self.fields, scene.saved, form["size"] or game.rules.size)
        self.mode.store(self.save, saved)
        bests = self.mode.bests(self.save, saved)
        return self.reply(scene._replace(saved=saved, bests=bests, is_new_deal=True))


class NumbersView(GameView):
    def post(self, request: HttpRequest) -> HttpResponse:
        shown = valid(NumbersForm, request.POST)["show"] == "1"
        scene = self.find()
        self.save.store_numbers(shown=shown)
        return self.reply(scene._replace(numbers=shown))
