"""The requests that change a game: validate, load, apply, store, reply."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from game.domain.game import Outcome, keep_going, play, undo
from game.domain.records import beats_earlier_best, with_lead
from game.forms import MoveForm, NewGameForm, NumbersForm, TurnForm, UndoForm, valid
from game.modes import Standing
from game.presentation.scene import Notice, Scene
from game.views.errors import is_htmx
from game.views.game_view import UNREADABLE_TURN, GameView


class Action(GameView):
    """Applies nothing unless the request names the turn that the save is at."""

    form_class: type[forms.Form] = TurnForm

    def post(self, request: HttpRequest) -> HttpResponse:
        form = valid(self.form_class, request.POST)
        # With the seed gone, even turn 0 would be a board that the player never saw.
        if not self.save.exists and (self.mode.needs_seed or form["turn"] or form["save"]):
            return self.reply(self.find()._replace(notices=(Notice.NO_SAVE,)))
        scene = self.find()
        if form["turn"] != scene.table.game.turn or form["save"] not in ("", self.save.tag):
            return self.reply(scene._replace(notices=(Notice.STALE,)))
        return self.act(scene, form)

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        raise NotImplementedError

    def conclude(self, scene: Scene, outcome: Outcome) -> HttpResponse:
        table = scene.table.with_game(outcome.game)
        if outcome.game.turn != scene.table.game.turn:
            self.mode.store(self.save, table)
        return self.reply(scene._replace(table=table, outcome=outcome, save_tag=self.save.tag))


class Move(Action):
    form_class = MoveForm

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        outcome = play(scene.table.game, form["moves"])
        if outcome.moves and self.mode.keeps_records:
            scene, outcome = self._with_records(scene, outcome)
        return self.conclude(scene, outcome)

    def _with_records(self, scene: Scene, outcome: Outcome) -> tuple[Scene, Outcome]:
        game, table = outcome.game, scene.table.with_game(outcome.game)
        best, top_tile = scene.standing
        self.mode.keep_records(self.save, scene.table.game, table)
        first_baked = table.edition.cupcakes_between(top_tile, game.board.top_tile)
        news = {Notice.RECORD: beats_earlier_best(game, best), Notice.BAKED: first_baked}
        scene = scene._replace(
            standing=Standing(max(best, game.score), top_tile),
            notices=tuple([notice for notice, happened in news.items() if happened]),
            first_baked=first_baked,
        )
        return scene, outcome._replace(game=with_lead(game, best))


class Undo(Action):
    form_class = UndoForm

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        return self.conclude(scene, undo(scene.table.game, form["steps"] or 1))


class KeepGoing(Action):
    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        return self.conclude(scene, keep_going(scene.table.game))


class NewGame(Action):
    form_class = NewGameForm

    def post(self, request: HttpRequest) -> HttpResponse:
        if valid(self.form_class, request.POST)["turn"] == UNREADABLE_TURN:
            # Start afresh. If the old key has come back meanwhile, nothing is given up.
            scene, _ = self.save.salvage(lambda _: self.find())
            return self.reply(scene)
        return super().post(request)

    def act(self, scene: Scene, form: dict[str, Any]) -> HttpResponse:
        game = scene.table.game
        if game.has_score_to_lose and not (form["confirmed"] or is_htmx(self.request)):
            return self.reply(scene, ask=form["size"] or game.rules.size)
        table = self.mode.deal(self.save, self.fields, scene.table, form["size"] or game.rules.size)
        self.mode.store(self.save, table)
        standing = self.mode.standing(self.save, table)
        return self.reply(scene._replace(table=table, standing=standing, is_new_deal=True))


class Numbers(GameView):
    def post(self, request: HttpRequest) -> HttpResponse:
        shown = valid(NumbersForm, request.POST)["show"] == "1"
        scene = self.find()
        self.save.store_numbers(shown=shown)
        return self.reply(scene._replace(numbers=shown))
