"""A host changes the editions on offer while people play."""

import re

from tests.support.player import Player
from tests.support.server import Server


def offering(keys, port=None):
    return Server({"CUPCAKES_EDITIONS": keys}, port=port, workers=1)


def test_an_open_page_never_plays_into_another_edition_and_no_game_is_lost():
    with offering("halloween,classic") as server, Player(server.url) as player:
        page = player.open().text
        player.step()
        board, turn = player.board, player.turn
    (actions,) = set(re.findall(r'action="(/[\w/]*?)(?:move|undo|new|numbers|hint)/', page))
    assert f'data-address="{actions}"' in page

    with offering("2048,christmas", server.port):
        assert player.post(f"{actions}move/", turn=turn, moves="LURD").status == 404
        front = player.open().text
        player.step()
        assert "/halloween/" not in front
        assert player.get("/manifest.webmanifest").text.count('"name": "Plain 2048"') == 1
        for path in ("/daily/", "/bakery/", "/tips/", "/how-to-play/", "/cupcakes/", "/display/"):
            assert 'href="/halloween/' not in player.get(path).text
        player.hang_up()

    with offering("classic,halloween", server.port), player:
        assert f'data-board="{board}"' in player.get(actions).text
        assert (
            player.post(f"{actions}move/", turn=turn, moves="LURD").headers["Cupcakes-Reply"]
            == "board"
        )
