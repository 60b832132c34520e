"""Keeps the log to problems that a host can fix, without a line for every request."""

import logging
import mmap
import time
from http import HTTPStatus

QUIET_SECONDS = 60 * 60


class HourlyWarning:
    """A warning logged once an hour at most, by all the workers together."""

    def __init__(self) -> None:
        # Workers are forked after this is made, and so share it.
        self._quiet_until = memoryview(mmap.mmap(-1, 8)).cast("q")

    def filter(self, _record: logging.LogRecord | None = None) -> bool:
        """Whether it is due. It can also serve as a logger's filter."""
        if (now := int(time.time())) < self._quiet_until[0]:
            return False
        self._quiet_until[0] = now + QUIET_SECONDS
        return True

    def log(self, message: str) -> None:
        if self.filter():
            logging.getLogger("cupcakes").warning(message)


def is_server_problem(record: logging.LogRecord) -> bool:
    """Filters out gunicorn's malformed requests, which name an IP address, and lost connections."""
    return not record.getMessage().startswith(("Invalid request from", "Socket error processing"))


def is_unplanned(record: logging.LogRecord) -> bool:
    """Filters out a busy coach's 503, which Django logs as an error, with the player's link."""
    return getattr(record, "status_code", None) != HTTPStatus.SERVICE_UNAVAILABLE
