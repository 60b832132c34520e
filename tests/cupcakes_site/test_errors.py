"""Odd clients and odd surroundings get the right answer, and leave the log alone."""

import socket
from urllib.parse import urlencode

import pytest

from tests.support.player import Player, useful_move
from tests.support.server import PATIENCE_SECONDS, Server

FORM = "application/x-www-form-urlencoded"
STRAY = {"WEB_CONCURRENCY": "", "SCRIPT_NAME": "/other", "FORWARDED_ALLOW_IPS": "nobody"}
ANCESTORS = " HTTPS://Home.example:443/dashboard?tab=1, http://nas:3000/"


@pytest.fixture(scope="module")
def site():
    with Server(STRAY | {"CUPCAKES_FRAME_ANCESTORS": ANCESTORS}, workers=1) as server:
        yield server


@pytest.fixture
def player(site):
    with Player(site.url) as player:
        player.open()
        yield player
    assert site.log.splitlines()[1:] == []


def post_a_move(player, headers):
    fields = {"csrfmiddlewaretoken": player.token, "turn": player.turn}
    body = urlencode(fields | {"moves": useful_move(player.board)})
    reply = player.request("POST", "/move/", body, {"HX-Request": "true", **headers})
    return f'data-turn="{player.turn + 1}"' in reply.text


@pytest.mark.parametrize("charset", ["=ISO-8859-1", "=hex", '="utf-16"', "*=none''%41"])
def test_a_character_set_changes_nothing(player, charset):
    headers = {"Content-Type": f"{FORM}; Charset{charset}"}
    assert player.get("/?from=a%20friend", headers).status == 200
    assert post_a_move(player, headers)


@pytest.mark.parametrize("charset", ["hex", "none", "idna", "undefined"])
def test_a_file_name_in_no_character_set_is_refused(player, charset):
    part = f"Content-Disposition: form-data; name=file; filename*={charset}''%ff"
    body = f"--cut\r\n{part}\r\n\r\nsave\r\n--cut--\r\n"
    headers = {"Content-Type": 'multipart/form-data; charset=hex; boundary="cut"'}
    assert player.request("POST", "/bakery/restore/", body, headers).status in (400, 403)


def test_a_host_name_with_an_underscore_plays(player):
    host = {"Host": "my_nas.lan:8000", "Origin": "http://my_nas.lan:8000"}
    assert "http://my_nas.lan:8000/" in player.get("/", host).text
    assert post_a_move(player, host | {"Content-Type": FORM})


def test_with_an_address_set_only_its_own_underscores_pass():
    with (
        Server({"CUPCAKES_URL": "http://my_nas"}, workers=1) as server,
        Player(server.url) as guest,
    ):
        assert guest.get("/", {"Host": "My_NAS:80"}).status == 200
        assert {guest.get("/", {"Host": host}).status for host in ("my-nas", "your_nas")} == {400}
    assert server.log.count("CUPCAKES_URL") == 1


def test_a_host_that_is_no_name_is_told_so(player):
    reply = player.get("/", {"Host": "my_nas/<b>"})
    assert (reply.status, reply.headers.get_content_type()) == (400, "text/plain")
    assert "not a host name" in reply.text


def test_a_clients_faults_are_answered_and_not_logged(site, player):
    assert player.get(f"/?{'a&' * 2000}").status in (200, 400)
    assert player.request("POST", "/move/", "a&" * 2000, {"Content-Type": FORM}).status == 400
    assert player.request("POST", "/move/", "", {"Content-Type": FORM}).status == 403
    for request, status in [(b"nonsense\r\n\r\n", b"400"), (b"GET /" + b"a" * 9000, b"414")]:
        with socket.create_connection(("127.0.0.1", site.port), PATIENCE_SECONDS) as connection:
            connection.sendall(request)
            assert connection.recv(12).endswith(status)


def test_only_the_listed_sites_may_frame_the_game(player):
    headers = player.get("/").headers
    policy = headers["Content-Security-Policy"]
    assert policy.endswith("; frame-ancestors https://home.example http://nas:3000")
    assert "X-Frame-Options" not in headers
