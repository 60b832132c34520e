"""The two ways from a saved game to its link. Like every GET, they never write a save."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string

from game.domain.game import Status
from game.forms import BadInputError
from game.presentation.scene import Scene
from game.replay.context import result_context
from game.replay.links import replay_address
from game.views.errors import is_htmx
from game.views.game_view import GameView


class LinkView(GameView):
    def find(self) -> Scene:
        scene = super().find()
        if scene.saved.game.status is Status.READY:
            raise BadInputError("There is no game here yet. Press Start, and then there will be.")
        return scene


class ReplayView(LinkView):
    def get(self, request: HttpRequest) -> HttpResponse:
        return HttpResponseRedirect(replay_address(self.find().saved.story))


class ShareView(LinkView):
    def get(self, request: HttpRequest) -> HttpResponse:
        scene = self.find()
        saved = scene.saved
        context = result_context(request, saved.story, saved.game) | {
            "best": scene.bests.score,
            "rival": saved.rival,
            "back": self.mode.link(saved),
        }
        if not is_htmx(request):
            return render(request, "replay/share.html", context)
        text = render_to_string("replay/_text.txt", context)
        headers = {"Cupcakes-Reply": "share"}
        return HttpResponse(text.strip(), "text/plain; charset=utf-8", headers=headers)
