"""The requests that change a game: load, apply, store, reply."""

from django import forms
from django.http import HttpRequest, HttpResponse

from game.domain.game import Outcome, Status, keep_going, play
from game.forms import MoveForm, NewGameForm, NumbersForm, TurnForm, UndoForm
from game.presentation.scene import Notice, Scene
from game.views.errors import is_htmx
from game.views.game_view import UNREADABLE_TURN, GameView


class PostView(GameView):
    def count_hint(self, scene: Scene) -> Scene:
        """A hint is a GET, which writes nothing, so the next action reports it."""
        saved = scene.saved
        if self.form["hinted"] != saved.game.turn or saved.game.status is not Status.PLAYING:
            return scene
        saved = saved._replace(hints=saved.hints + 1)
        self.save.store_game(self.mode.key, saved)
        return scene._replace(saved=saved)

    def may_begin_save(self) -> bool:
        """What was meant for a save that is gone must not bring back even an empty one."""
        return bool(self.form["first_seed"] or not self.form["save"])


class ActionView(PostView):
    """Applies nothing unless the request names the save, and the turn that it is at."""

    form_class: type[forms.Form] = TurnForm

    def post(self, request: HttpRequest) -> HttpResponse:
        is_lost = not self.save.exists
        scene, turn, tag = self.find(), self.form["turn"], self.form["save"]
        # A deal that had to begin a new save is, even at turn 0, a board that the player never saw.
        if is_lost and (self.save.exists or turn or tag):
            return self.reply(scene._replace(notices=(Notice.NO_SAVE,)))
        if turn != scene.saved.game.turn or tag not in ("", self.save.tag):
            return self.reply(scene._replace(notices=(Notice.STALE,)))
        return self.act(self.count_hint(scene))

    def act(self, scene: Scene) -> HttpResponse:
        raise NotImplementedError

    def conclude(self, scene: Scene, outcome: Outcome) -> HttpResponse:
        saved = scene.saved.after(outcome)
        if outcome.moves and self.mode.keeps_records:
            self.mode.keep_records(self.save, self.fields, scene.saved.game, saved)
            if saved.game.status is Status.OVER:
                saved = self.save.list_result(saved)
        if outcome.game.turn != scene.saved.game.turn:
            self.save.store_game(self.mode.key, saved)
        return self.reply(scene._replace(saved=saved, outcome=outcome))


class MoveView(ActionView):
    form_class = MoveForm

    def act(self, scene: Scene) -> HttpResponse:
        outcome = play(scene.saved.game, self.form["moves"])
        if outcome.moves and self.mode.keeps_records:
            game, news = scene.bests.challenged_by(outcome.game)
            scene, outcome = scene.with_news(news), outcome._replace(game=game)
        return self.conclude(scene, outcome)


class UndoView(ActionView):
    form_class = UndoForm

    def act(self, scene: Scene) -> HttpResponse:
        return self.conclude(scene, scene.saved.undo(self.form["steps"] or 1))


class KeepGoingView(ActionView):
    def act(self, scene: Scene) -> HttpResponse:
        return self.conclude(scene, keep_going(scene.saved.game))


class NewGameView(ActionView):
    form_class = NewGameForm

    def post(self, request: HttpRequest) -> HttpResponse:
        if self.form["turn"] == UNREADABLE_TURN:
            # Start afresh. If the old key has come back meanwhile, nothing is given up.
            (scene, _), _ = self.save.salvage(lambda save: (self.find(), save.tag))
            return self.reply(scene)
        return super().post(request)

    def act(self, scene: Scene) -> HttpResponse:
        game = scene.saved.game
        size = self.form["size"] or game.rules.size
        if game.has_score_to_lose and not (self.form["confirmed"] or is_htmx(self.request)):
            return self.reply(scene, ask=size)
        # A game that is left after its win has come to a result too.
        if self.mode.keeps_records and game.has_prize and game.is_under_way:
            self.save.list_result(scene.saved)
        saved = self.mode.new_game(self.save, self.fields, scene.saved, size)
        self.save.store_game(self.mode.key, saved)
        bests = self.mode.bests(self.save, saved)
        return self.reply(scene._replace(saved=saved, bests=bests, is_new_deal=True))


class NumbersView(PostView):
    form_class = NumbersForm

    def post(self, request: HttpRequest) -> HttpResponse:
        scene = self.count_hint(self.find())._replace(numbers=self.form["show"] == "1")
        self.save.store_numbers(shown=scene.numbers)
        return self.reply(scene)
