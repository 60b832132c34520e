"""Keeps the log to problems that a host can fix, without a line for every request."""

import logging
import mmap
import time

QUIET_SECONDS = 60 * 60


class HourlyWarning:
    """A warning logged once an hour at most, by all the workers together."""

    def __init__(self) -> None:
        # Workers are forked after this is made, and so share it.
        self._quiet_until = memoryview(mmap.mmap(-1, 8)).cast("q")

    def log(self, message: str) -> None:
        if (now := int(time.time())) >= self._quiet_until[0]:
            self._quiet_until[0] = now + QUIET_SECONDS
            logging.getLogger("cupcakes").warning(message)


def is_server_problem(record: logging.LogRecord) -> bool:
    """Filters out malformed requests, which gunicorn logs with an IP address, and stalls."""
    has_stalled = record.exc_info and isinstance(record.exc_info[1], BlockingIOError | TimeoutError)
    return not (has_stalled or record.getMessage().startswith("Invalid request from"))
