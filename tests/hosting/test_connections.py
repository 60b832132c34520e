import contextlib
import http.client
import signal
import socket
import struct
import sys
import time
from unittest import mock
from urllib.parse import urlencode

import psutil
import pytest

from cupcakes_site.server import OPTIONS, STALL_SECONDS, allow_many_connections, limit_stalls
from tests.support import ROOT
from tests.support.player import Player, useful_move
from tests.support.server import COMMAND, PATIENCE_SECONDS, Server, wait_until

IMPATIENT = (
    sys.executable,
    "-c",
    "from cupcakes_site import command, server; server.STALL_SECONDS = 1; command.main()",
)


@pytest.fixture
def lone_worker():
    with Server(workers=1) as server:
        yield server


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE_SECONDS)


def read_reply(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.read().decode()


def test_a_hundred_idle_connections_take_no_thread_from_a_player(lone_worker):
    with contextlib.ExitStack() as stack:
        idle = [stack.enter_context(connect(lone_worker)) for _ in range(100)]
        player = stack.enter_context(Player(lone_worker.url))
        player.open()
        player.step()
        assert lone_worker.workers[0].num_threads() < 10
        for connection in idle:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert read_reply(connection) == (200, "")


def test_clients_that_never_hang_up_keep_nobody_waiting(lone_worker):
    """gunicorn alone waits 2 s for each in turn."""
    began = time.monotonic()
    with contextlib.ExitStack() as stack:
        for _ in range(20):
            connection = stack.enter_context(connect(lone_worker))
            connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            assert read_reply(connection) == (200, "")
            assert connection.recv(1) == b""
    assert time.monotonic() - began < 20


def test_keep_alive_outlasts_caddys_two_minutes_as_the_manual_says():
    assert OPTIONS["keepalive"] > 120
    assert f"within {OPTIONS['keepalive']} seconds" in (ROOT / "docs/self-hosting.md").read_text()


def test_stalled_requests_give_their_threads_back_and_leave_no_line():
    with Server(command=IMPATIENT, workers=1) as server, contextlib.ExitStack() as stack:
        stalled = [stack.enter_context(connect(server)) for _ in range(16)]
        for connection in stalled:
            connection.sendall(b"GET / HTTP/1.1\r\nHost: loc")
        assert [connection.recv(1) for connection in stalled] == [b""] * 16
        upload = stack.enter_context(connect(server))
        upload.sendall(
            b"POST /move/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 90\r\n"
            b"Content-Type: application/x-www-form-urlencoded\r\n\r\nmoves="
        )
        assert read_reply(upload)[0] == 408
        assert stack.enter_context(Player(server.url)).open().status == 200
    assert server.log.splitlines()[1:] == []


@pytest.mark.parametrize("layout", ["=ii", "=qq"], ids=["32-bit time", "64-bit time"])
def test_the_stall_limit_has_the_size_that_the_system_reports(layout):
    listener = mock.Mock(**{"getsockopt.return_value": struct.pack(layout, 0, 0)})
    limit_stalls(listener)
    assert struct.unpack(layout, listener.setsockopt.call_args.args[-1]) == (STALL_SECONDS, 0)


def test_one_worker_keeps_640_connections_alive_even_from_a_tight_shell():
    allow_many_connections()
    tight_shell = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *COMMAND]
    with Server(command=tight_shell, workers=1) as server, contextlib.ExitStack() as stack:
        connections = [stack.enter_context(connect(server)) for _ in range(640)]
        for _ in range(2):
            for connection in connections:
                connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert {read_reply(connection) for connection in connections} == {(200, "")}


def test_sigterm_lets_a_running_move_finish(lone_worker):
    with Player(lone_worker.url) as player:
        player.open()
    fields = {"csrfmiddlewaretoken": player.token, "moves": useful_move(player.board)}
    body = urlencode(fields | {"turn": player.turn})
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in player.cookies)
    head = (
        "POST /move/ HTTP/1.1\r\nHost: localhost\r\nHX-Request: true\r\nExpect: 100-continue\r\n"
        f"Cookie: {cookies}\r\nContent-Length: {len(body)}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
    )
    with connect(lone_worker) as mover:
        mover.sendall(head.encode())
        assert b"100 Continue" in mover.recv(100)
        master = psutil.Process(lone_worker.process.pid)
        master.send_signal(signal.SIGTERM)
        wait_until(lambda: not master.net_connections(), "the server to begin stopping")
        mover.sendall(body.encode())
        status, text = read_reply(mover)
    assert status == 200
    assert f'data-turn="{player.turn + 1}"' in text
    assert lone_worker.process.wait(PATIENCE_SECONDS) == 0
