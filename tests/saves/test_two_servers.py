"""Servers on different ports of one host share a browser's cookies, but not their keys."""

import pytest

from tests.support.player import Player
from tests.support.server import Server
from tests.support.visitor import Visitor


def saves(visitor):
    cookies = visitor.client.cookies
    return sorted(
        name for name in cookies if name.startswith("cupcakes_save") and cookies[name].value
    )


@pytest.fixture
def restart(settings):
    def with_keys(key, *old_keys):
        settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = key, list(old_keys)

    with_keys("the first key")
    return with_keys


def test_two_real_servers_keep_their_games_side_by_side(server):
    with (
        Server({"CUPCAKES_SECRET_KEY": "another key " * 5}, workers=1) as other,
        Player(server.url) as player,
    ):
        boards = {}
        for url in (server.url, other.url) * 2:
            player.go_to(url)
            player.open()
            assert (player.state["status"] == "unreadable") == (len(boards) == 1)
            if len(boards) == 1:
                player.act("new")
            assert boards.get(url, player.board) == player.board
            player.step()
            boards[url] = player.board
        names = sorted(cookie.name for cookie in player.cookies if "save" in cookie.name)
        assert names == ["cupcakes_save", f"cupcakes_save_{other.port}"]


def test_a_lost_key_brings_the_old_games_back_even_after_start_afresh(restart):
    visitor = Visitor().move("LDRD" * 8)
    old = visitor.board
    restart("the second key")
    assert "start afresh here, and it will be kept" in visitor.open("/").text
    new = visitor.act("new").move().open("/halloween/").move().board
    restart("the second key", "the first key")
    assert (visitor.open("/halloween/").board, visitor.open("/").board) == (new, old)
    assert saves(visitor) == ["cupcakes_save", "cupcakes_save_80"]
    assert visitor.move().response["Cupcakes-Reply"] == "board"
    assert (saves(visitor), visitor.open("/halloween/").board) == (["cupcakes_save"], new)


def test_a_new_key_at_every_start_adds_no_more_cookies_and_spares_the_first(restart):
    visitor = Visitor().move()
    first = visitor.cookie
    for start in range(3):
        restart(f"key {start}")
        assert ("which erases it" in visitor.open("/").text) == (start > 0)
        assert visitor.act("new").move().turn == 1
    assert (saves(visitor), visitor.cookie) == (["cupcakes_save", "cupcakes_save_80"], first)


def test_start_afresh_leads_to_the_game_of_the_link(restart):
    expected = Visitor("/challenge/?word=pie").board
    assert Visitor("/challenge/?word=pie", cookie="crumbs").submit("new").board == expected


def test_erase_deletes_both_and_its_question_says_so(restart):
    visitor = Visitor().move()
    assert "can't read" not in visitor.open("/bakery/erase/").text
    restart("the second key")
    visitor.open("/").act("new").move()
    assert "also erases a save that this site can't read" in visitor.open("/bakery/erase/").text
    visitor.post("/bakery/erase/", htmx=False, confirmed="1")
    assert saves(visitor) == []
