"""Ordinary use leaves the log empty, so that any line in it is worth a host's attention."""

import socket
import struct
import sys
from html import unescape
from re import findall
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from tests.support.player import Player, static_paths
from tests.support.recordings import address_of
from tests.support.server import Server
from tests.support.tour import LOST, MISTAKES

FOR_PROGRAMS = ("/healthz", "/favicon.ico", "/robots.txt", "/sitemap.xml", "/manifest.webmanifest")
REVIEW = f"{address_of(LOST)}review/"


def command_after(change):
    return (sys.executable, "-c", f"{change}; from cupcakes_site.command import main; main()")


def logged(server):
    """All but the line that gives the address."""
    return server.log.splitlines()[1:]


def get_and_head(player, address):
    got, head = player.get(address), player.request("HEAD", address)
    assert (head.status, head.headers["Content-Type"]) == (got.status, got.headers["Content-Type"])
    return got


def tour(player, starts):
    """Follows links, redirects and static files, to each path once. Returns their statuses."""
    statuses, waiting = {}, list(starts)
    while waiting:
        address = waiting.pop(0)
        if (path := urlsplit(address).path) in statuses:
            continue
        reply = get_and_head(player, address)
        statuses[path] = reply.status
        links = reply.headers.get_all("Location", [])
        if reply.headers.get_content_type() == "text/html":
            links += [*findall(r'<a\s[^>]*href="([^"]*)"', reply.text), *static_paths(reply)]
        targets = [urldefrag(urljoin(address, unescape(link))).url for link in links]
        waiting += [target for target in targets if target.startswith("/")]
    return statuses


def drop_connection(server, sent, how):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(sent)
        if how == "reset":
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def test_a_tour_with_mistakes_and_dropped_connections_logs_nothing():
    upload = (
        b"POST /move/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 90\r\n"
        b"Content-Type: application/x-www-form-urlencoded\r\n\r\nmoves="
    )
    with Server(workers=1) as server, Player(server.url) as player:
        for sent in (b"", b"GET / HT", b"GET /tips/ HTTP/1.1\r\nHost: localhost\r\n\r\n", upload):
            for how in ("close", "reset"):
                drop_connection(server, sent, how)
        player.open()
        player.step()
        statuses = tour(player, ["/", address_of(LOST), REVIEW, "/about", *FOR_PROGRAMS])
        assert {statuses[path] for path in ("/tips/", "/daily/", "/bakery/", REVIEW)} == {200}
        assert any(path.startswith("/static/") for path in statuses)
        assert {get_and_head(player, address).status for address in MISTAKES} >= {400, 404, 405}
        assert player.request("POST", "/move/").status == 403
    assert logged(server) == []


def test_head_gives_the_length_of_the_page_that_it_leaves_out():
    plain = {"Accept-Encoding": "identity"}
    with Server(workers=1) as server, Player(server.url) as player:
        length = player.request("HEAD", "/about/", headers=plain).headers["Content-Length"]
        assert int(length) == len(player.get("/about/", plain).body)


def test_a_busy_coach_logs_nothing():
    no_places = "from game import gate; gate.REVIEWS = gate.Gate(-1, 0, 1)"
    with (
        Server(command=command_after(no_places), workers=1) as server,
        Player(server.url) as player,
    ):
        assert get_and_head(player, REVIEW).status == 503
    assert logged(server) == []


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_fault_of_the_game_is_still_logged(method):
    broken = "from game import gate; gate.REVIEWS = None"
    with Server(command=command_after(broken), workers=1) as server, Player(server.url) as player:
        assert player.request(method, REVIEW).status == 500
    assert "Traceback" in server.log


def test_moves_from_a_wrong_origin_are_logged_once():
    with Server() as server, Player(server.url) as player:
        for _ in range(3):
            reply = player.request("POST", "/move/", headers={"Origin": "https://example.com"})
            assert reply.status == 403
    assert len(logged(server)) == 1
