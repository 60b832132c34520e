"""The requests that only look at a game. They never write a save that exists."""

from django.http import HttpRequest, HttpResponse

from game import coach
from game.domain.game import Status
from game.presentation.scene import Notice
from game.views.game_view import GameView


class Page(GameView):
    def get(self, request: HttpRequest) -> HttpResponse:
        scene = self.find()
        notices = tuple(notice for notice in Notice if notice in request.GET.getlist("notice"))
        top = scene.table.game.board.top_tile if Notice.BAKED in notices else 0
        first_baked = scene.table.edition.cupcakes_between(top // 2, top)
        return self.reply(scene._replace(notices=notices, first_baked=first_baked))


class Hint(GameView):
    def get(self, request: HttpRequest) -> HttpResponse:
        scene = self.find()
        edition, game, _ = scene.table
        if not self.mode.can_hint(game):
            return self.reply(scene._replace(notices=(Notice.NO_HINT,)))
        if game.status is not Status.PLAYING:
            return self.reply(scene)
        hint = coach.suggest(game.board, lambda value: edition.tile(value).name)
        return self.reply(scene._replace(hint=hint))
