"""A game's page, or for htmx its board. A GET never writes a save that exists."""

from django.http import HttpRequest, HttpResponse

from game.presentation.scene import Notice
from game.views.game_view import GameView
from game.views.visits import is_own_visit


class PageView(GameView):
    def may_begin_save(self) -> bool:
        return is_own_visit(self.request)

    def get(self, request: HttpRequest) -> HttpResponse:
        scene = self.find()
        notices = tuple(notice for notice in Notice if notice in request.GET.getlist("notice"))
        top = scene.saved.game.board.top_tile if Notice.BAKED in notices else 0
        first_baked = scene.saved.edition.cupcakes_between(top // 2, top)
        return self.reply(scene._replace(notices=notices, first_baked=first_baked))
