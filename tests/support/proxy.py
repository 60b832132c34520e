"""A real proxy on loopback, which spoils or holds the requests that a test tells it to.

A fault is a function of an `Exchange`. Each request from the shim takes the next one in line.
"""

import contextlib
import http.client
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl

from tests.support.server import PATIENCE_SECONDS

FOREIGN_PAGE = b"<html><body><h1>Somebody else's page</h1></body></html>"


class Request(NamedTuple):
    method: str
    path: str
    fields: dict[str, str]


class Exchange(BaseHTTPRequestHandler):
    """One request a connection: on a reused one, the browser would resend after a drop."""

    def handle_request(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with contextlib.suppress(OSError):
            self.server.fault_for(self)(self)

    do_GET = do_HEAD = do_POST = handle_request  # noqa: N815 (the names that http.server calls)

    def ask_server(self):
        upstream = http.client.HTTPConnection("127.0.0.1", self.server.upstream_port)
        with contextlib.closing(upstream):
            headers = {**self.headers, "Connection": "close"}
            upstream.request(self.command, self.path, self.body, headers)
            reply = upstream.getresponse()
            return reply.status, reply.getheaders(), reply.read()

    def answer(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_arguments):
        pass


def relay(exchange):
    exchange.answer(*exchange.ask_server())


def drop(_exchange):
    """Hangs up before the server has heard anything."""


def lose_reply(exchange):
    exchange.ask_server()


def lose_body(exchange):
    """The headers arrive, and with them the new save."""
    status, headers, body = exchange.ask_server()
    exchange.answer(status, headers, body[:20])


def foreign_page(status):
    return lambda exchange: exchange.answer(status, [("Content-Type", "text/html")], FOREIGN_PAGE)


def refusal(problem, status=403, headers=()):
    headers = [("Cupcakes-Problem", "refused"), *headers]
    return lambda exchange: exchange.answer(status, headers, problem.encode())


def redirect(address):
    return lambda exchange: exchange.answer(302, [("Location", address)], b"")


def delay(seconds):
    def delayed(exchange):
        time.sleep(seconds)
        relay(exchange)

    return delayed


class Hang:
    """Never answers, and notes when the browser gives up."""

    def __init__(self):
        self.began, self.aborted = threading.Event(), threading.Event()

    def __call__(self, exchange):
        self.began.set()
        with contextlib.suppress(OSError):
            exchange.rfile.read()
        self.aborted.set()


class Hold:
    """Gets the server's reply, and keeps it back until released."""

    def __init__(self):
        self.began, self.released = threading.Event(), threading.Event()

    def __call__(self, exchange):
        reply = exchange.ask_server()
        self.began.set()
        self.released.wait(PATIENCE_SECONDS)
        exchange.answer(*reply)

    def release(self):
        wait_for(self.began)
        self.released.set()


def wait_for(event):
    assert event.wait(PATIENCE_SECONDS), "The proxy never saw this happen."


class Proxy(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, upstream_port):
        super().__init__(("127.0.0.1", 0), Exchange)
        self.upstream_port = upstream_port
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reset()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_exception):
        self.shutdown()
        self.server_close()

    def reset(self):
        # What the shim has sent.
        self.requests = []
        # A fault for every request that is no page's, until it is set back to None.
        self.outage = None
        self._faults = []
        self._faults_by_word = {}

    def inject(self, *faults):
        self._faults.extend(faults)

    def hold(self, word=None):
        """Holds the shim's next request, or else the next one with this word in its path."""
        hold = Hold()
        if word:
            self._faults_by_word[word] = hold
        else:
            self.inject(hold)
        return hold

    @property
    def batches(self):
        return [request.fields["moves"] for request in self.requests if "moves" in request.fields]

    def fault_for(self, exchange):
        if exchange.headers["HX-Trigger"] != "game":
            word = next((word for word in self._faults_by_word if word in exchange.path), None)
            is_probe = exchange.command == "HEAD"
            return self._faults_by_word.pop(word, (is_probe and self.outage) or relay)
        fields = dict(parse_qsl(exchange.body.decode()))
        path = exchange.path.partition("?")[0].removeprefix("/classic")
        self.requests.append(Request(exchange.command, path, fields))
        return self.outage or (self._faults.pop(0) if self._faults else relay)
