"""The coach's hint. Like every GET, it never writes a save that exists."""

from functools import partial

from django.http import HttpRequest, HttpResponse

from game import coach
from game.domain.game import Status
from game.domain.rules import WINNING_TILE
from game.editions import Edition
from game.presentation.scene import Notice
from game.views.game_view import GameView


class HintView(GameView):
    def get(self, request: HttpRequest) -> HttpResponse:
        scene = self.find()
        edition, game = scene.saved.edition, scene.saved.game
        if not self.mode.can_hint(game) or game.status is not Status.PLAYING:
            return self.reply(scene._replace(notices=(Notice.NO_HINT,)))
        with coach.HINTS.turn():
            advice = coach.advise(game.board, partial(_name_of, edition))
        return self.reply(scene._replace(hint=advice))


def _name_of(edition: Edition, value: int) -> str:
    """Past the winning tile they all share a name, so the value says which is meant."""
    tile = edition.tile(value)
    return tile.label if value > WINNING_TILE else tile.name
