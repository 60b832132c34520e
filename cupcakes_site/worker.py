"""gunicorn's threaded worker, changed where it suits a proxy better than a browser."""

import contextlib
import selectors
import socket
import struct
import time
from functools import partial
from typing import Any

from django.conf import settings
from gunicorn.workers.gthread import TConn, ThreadWorker

STALL_SECONDS = 20
LINGER_SECONDS = 30
LINGER_SILENCE_SECONDS = 2


class BrowserWorker(ThreadWorker):
    def enqueue_req(self, conn: TConn) -> None:
        """Browsers open connections in advance. gunicorn would give each a thread for 5 s."""
        if conn.data_ready:
            super().enqueue_req(conn)
            return
        conn.data_ready = True  # as it will be when the poller hands it back
        _give_up_on_stalls(conn.sock)
        conn.set_timeout()
        self.keepalived_conns.append(conn)
        on_readable = partial(self.on_client_socket_readable, conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, on_readable)

    def handle(self, conn: TConn) -> Any:
        keep_alive = super().handle(conn)
        if not keep_alive:
            _linger(conn.sock)
        return keep_alive

    def handle_request(self, req: Any, conn: TConn) -> Any:
        # So long a body goes unread, and the reply should say that the connection ends with it.
        if getattr(req.body.reader, "length", 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            req.force_close()
        return super().handle_request(req, conn)


def _give_up_on_stalls(client: socket.socket) -> None:
    """A phone that loses its signal in mid-request would otherwise keep a thread for ever."""
    with contextlib.suppress(OSError):
        client.setsockopt(
            socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", STALL_SECONDS, 0)
        )


def _linger(client: socket.socket) -> None:
    """Discards what the client is still sending.

    A browser reads no reply until its upload is done, and closing early would reset it. gunicorn
    lingers too, but only for 64 kB, and on the thread that all other connections wait for.
    """
    deadline = time.monotonic() + LINGER_SECONDS
    with contextlib.suppress(OSError):
        client.shutdown(socket.SHUT_WR)
        client.settimeout(LINGER_SILENCE_SECONDS)
        while client.recv(64 * 1024) and time.monotonic() < deadline:
            pass
    with contextlib.suppress(OSError):
        client.shutdown(socket.SHUT_RD)
