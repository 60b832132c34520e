"""The coach's hint. Like every GET, it never writes a save that exists."""

from django.http import HttpRequest, HttpResponse

from game import coach
from game.domain.game import Status
from game.presentation.scene import Notice
from game.views.game_view import GameView


class HintView(GameView):
    def get(self, request: HttpRequest) -> HttpResponse:
        scene = self.find()
        edition, game = scene.saved.edition, scene.saved.game
        if not self.mode.can_hint(game):
            return self.reply(scene._replace(notices=(Notice.NO_HINT,)))
        if game.status is not Status.PLAYING:
            return self.reply(scene)
        hint = coach.suggest(game.board, lambda value: edition.tile(value).name)
        return self.reply(scene._replace(hint=hint))
