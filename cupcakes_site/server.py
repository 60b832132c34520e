"""gunicorn, set up for browsers that connect to it directly."""

import os
import resource
import socket
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from gunicorn.app.base import BaseApplication

OPEN_FILES = 4096
OPTIONS = {
    "worker_class": "cupcakes_site.worker.BrowserWorker",
    "threads": 16,
    "worker_connections": 1000,
    # Longer than a player thinks, and than the minute for which proxies keep a connection.
    "keepalive": 75,
    # `docker stop` kills after ten seconds.
    "graceful_timeout": 5,
    # Workers share the loaded code, and a replacement is ready at once.
    "preload_app": True,
    # Other sites on the same host add their cookies to a save of up to 4 kB.
    "limit_request_field_size": 32 * 1024,
    # CUPCAKES_URL gives the scheme and the sub-path; no header may.
    "secure_scheme_headers": {},
    "forwarder_headers": "",
    # These two let it run on a read-only file system.
    "control_socket_disable": True,
    "worker_tmp_dir": "/dev/shm" if os.access("/dev/shm", os.W_OK) else None,
    "loglevel": "warning",
}


def allow_many_connections() -> None:
    """The usual limits on open files, 256 on macOS and 1,024 on Linux, are too tight."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        allowed = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


class Server(BaseApplication):
    def __init__(
        self, application: WSGIHandler, listener: socket.socket, workers: int, greeting: str
    ) -> None:
        self.application = application
        self.options = OPTIONS | {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "on_starting": lambda _arbiter: allow_many_connections(),
            "when_ready": lambda _arbiter: print(greeting, flush=True),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self.application
