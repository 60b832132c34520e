"""gunicorn, set up for browsers that connect to it directly. tests/hosting tests each change."""

import contextlib
import logging
import os
import resource
import selectors
import socket
import struct
import time
from functools import partial
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.workers import base, gthread, workertmp

from cupcakes_site.logs import is_server_problem

OPEN_FILES = 4096
STALL_SECONDS = 20
UPLOAD_SECONDS = 30


class BrowserWorker(gthread.ThreadWorker):
    """The two changes for which gunicorn has no hook."""

    def enqueue_req(self, conn: gthread.TConn) -> None:
        """Browsers open connections in advance. gunicorn would give each a thread for 5 s."""
        if conn.data_ready:
            super().enqueue_req(conn)
            return
        conn.data_ready = True  # as it will be when the poller hands it back
        conn.set_timeout()
        self.keepalived_conns.append(conn)
        on_readable = partial(self.on_client_socket_readable, conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, on_readable)

    def handle(self, conn: gthread.TConn) -> Any:
        """gunicorn would block all players for 2 s while it waits for one client to close."""
        if not (keep_alive := super().handle(conn)):
            with contextlib.suppress(OSError):
                conn.sock.shutdown(socket.SHUT_RD)
        return keep_alive


class Heartbeat(workertmp.WorkerTmp):
    """In memory, since a read-only system may have no folder for gunicorn's file."""

    def __init__(self, cfg: Any) -> None:
        self._tmp = os.fdopen(os.memfd_create("heartbeat"), "w+b", 0)


def discard_upload(worker: Any, request: Any) -> None:
    """A browser reads the error page only after its upload ends, so read the upload to its end."""
    deadline = time.monotonic() + UPLOAD_SECONDS
    with contextlib.suppress(Exception):  # the response is already sent, so errors don't matter
        while request.body.read(64 * 1024) and time.monotonic() < deadline:
            pass


def close_connection_on_503(application: Any) -> Any:
    """A retry on a kept-alive connection would return to the worker that has just refused it."""

    def answer(environ: Any, start_response: Any) -> Any:
        def start(status: str, *rest: Any) -> Any:
            if status.startswith("503"):
                start_response.__self__.force_close()  # gunicorn ignores a Connection header
            return start_response(status, *rest)

        return application(environ, start)

    return answer


def omit_body_for_head(application: Any) -> Any:
    """Django leaves this to the server, and gunicorn logs a warning each time that it does it."""

    def answer(environ: Any, start_response: Any) -> Any:
        body = application(environ, start_response)
        if environ["REQUEST_METHOD"] != "HEAD":
            return body
        body.close()
        return []

    return answer


def allow_many_connections() -> None:
    """The usual limits on open files, 256 on macOS and 1,024 on Linux, are too tight."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        allowed = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def limit_stalls(listener: socket.socket) -> None:
    """Connections inherit this. A phone that loses its signal would keep a thread for ever."""
    option = (socket.SOL_SOCKET, socket.SO_RCVTIMEO)
    # Only the system knows the size of a time: 32-bit Debian 12 has 32 bits, and 13 has 64.
    layout = {8: "=ii", 16: "=qq"}[len(listener.getsockopt(*option, 16))]
    listener.setsockopt(*option, struct.pack(layout, STALL_SECONDS, 0))


OPTIONS = {
    "worker_class": BrowserWorker,
    # A request that waits at a gate (game/gate.py) holds a thread. Five are left for moves.
    "threads": 50,
    "post_request": discard_upload,
    # Longer than a player thinks, and than proxies keep an idle connection: Caddy for 120 s.
    "keepalive": 130,
    # `docker stop` kills after ten seconds.
    "graceful_timeout": 5,
    # The most that gunicorn allows. A shared game can be a link of 4,500 characters.
    "limit_request_line": 8190,
    # A browser sends the 4 kB save of every server on this host, and other sites' cookies too.
    "limit_request_field_size": 32 * 1024,
    # CUPCAKES_URL gives the scheme and the sub-path; no header may.
    "secure_scheme_headers": {},
    "forwarder_headers": "",
    "control_socket_disable": True,  # it needs a folder to write in
    "loglevel": "warning",
}


def serve(application: Any, listener: socket.socket, workers: int, ready_message: str) -> None:
    allow_many_connections()
    logging.getLogger("gunicorn.error").addFilter(is_server_problem)
    if hasattr(os, "memfd_create"):
        base.WorkerTmp = Heartbeat  # type: ignore[attr-defined]
    limit_stalls(listener)
    # Each SIGHUP calls load_config() again, and a socket can be detached only once.
    bind = f"fd://{listener.detach()}"

    class Server(BaseApplication):
        def load_config(self) -> None:
            for name, value in OPTIONS.items():
                self.cfg.set(name, value)
            self.cfg.set("bind", bind)
            self.cfg.set("workers", workers)
            self.cfg.set("when_ready", lambda _arbiter: print(ready_message, flush=True))

        def load(self) -> Any:
            return omit_body_for_head(close_connection_on_503(application))

    Server().run()
