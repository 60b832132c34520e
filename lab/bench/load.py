"""Many players at once through gunicorn, on loopback. Each run stops by itself."""

import asyncio
import gzip
import re
import time
from collections import Counter

from lab.bench.figure import Figure
from tests.support.player import STATE, TOKEN, useful_move
from tests.support.server import Server

# Enough to fill both workers' bounded caches, however slow the machine.
WARMING_MOVES = 15_000
SECONDS = 30
PATIENCE_SECONDS = 20
SET_COOKIE = re.compile(r"^Set-Cookie: *([^=]+)=([^;]*)", re.MULTILINE)
LENGTH = re.compile(r"^Content-Length: (\d+)", re.MULTILINE)


class Connection:
    """Just enough HTTP, so that the load's own cost hides as little of the server's as it can."""

    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer
        self.cookies, self.state, self.token = {}, {}, ""

    async def ask(self, path, body=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        head = f"{path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\nCookie: {cookies}"
        if body is None:
            self.writer.write(f"GET {head}\r\n\r\n".encode())
        else:
            form = "Content-Type: application/x-www-form-urlencoded\r\nHX-Request: true"
            form += f"\r\nX-CSRFToken: {self.token}\r\nContent-Length: {len(body)}"
            self.writer.write(f"POST {head}\r\n{form}\r\n\r\n{body}".encode())
        headers = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        content = await self.reader.readexactly(int(LENGTH.search(headers)[1]))
        assert headers.startswith("HTTP/1.1 200"), headers.splitlines()[0]
        self.cookies.update(SET_COOKIE.findall(headers))
        text = gzip.decompress(content).decode() if content else ""
        self.state = dict(STATE.findall(text))
        return text

    async def move(self, ahead=0):
        turn = int(self.state["turn"])
        is_playing = self.state["status"] == "playing"
        moves = useful_move(self.state["board"])
        fields = f"turn={turn}&moves={moves}&ahead={ahead}"
        await self.ask("/move/" if is_playing else "/new/", fields)
        assert int(self.state["turn"]) == turn + 1, "a move was lost or doubled"

    async def check_health(self):
        await self.ask("/healthz")


async def join(port):
    connection = Connection(*await asyncio.open_connection("127.0.0.1", port))
    connection.token = TOKEN.search(await connection.ask("/"))[1]
    return connection


async def repeat_until(connection, action, deadline, tally):
    try:
        while time.monotonic() < deadline:
            await action(connection)
            tally["done"] += 1
        tally["finished"] += 1
    finally:
        connection.writer.close()


async def run(port, players, action, seconds):
    """Returns the rate, and how many players met an error."""
    connections = [await join(port) for _ in range(players)]
    tally, start = Counter(), time.monotonic()
    work = [repeat_until(connection, action, start + seconds, tally) for connection in connections]
    limited = [asyncio.wait_for(one, seconds + PATIENCE_SECONDS) for one in work]
    for error in filter(None, await asyncio.gather(*limited, return_exceptions=True)):
        print(f"       {error!r}")
    return tally["done"] / (time.monotonic() - start), players - tally["finished"]


def figures():
    with Server() as server:

        def rate(players, action, seconds=SECONDS):
            return asyncio.run(run(server.port, players, action, seconds))

        def megabytes():
            return sum(worker.memory_info().rss for worker in server.workers) / 1e6

        moved = 0
        while moved < WARMING_MOVES:
            moved += 10 * rate(64, Connection.move, seconds=10)[0]
        health, _ = rate(64, Connection.check_health)
        before = megabytes()
        few, errors = rate(64, Connection.move)
        after = megabytes()
        yield Figure(
            "Moves a second from 64 players",
            f"{few:.0f}, {few / health:.2f}×, {errors} errors, {before:.0f} to {after:.0f} MB",
            f"{health:.0f} for /healthz",
            "no error, level memory",
            not errors and after < 1.05 * before,
        )
        ahead, errors = rate(64, lambda connection: connection.move(ahead=2))
        yield Figure(
            "The same, looking two moves ahead",
            f"{ahead:.0f}, {ahead / health:.2f}×, {errors} errors",
            f"{health:.0f} for /healthz",
            "no error",
            not errors,
        )
        many, errors = rate(640, Connection.move)
        yield Figure(
            "Moves a second from 640 players",
            f"{many:.0f}, {many / few:.2f}×, {errors} errors",
            f"{few:.0f} from 64",
            "at least 0.8×, no error",
            many >= 0.8 * few and not errors,
        )
