"""The log is for what a host can mend, said in one line and not once for each request."""

import logging
import mmap
import time

QUIET_SECONDS = 60 * 60


class Advice:
    """A warning given once an hour at most, by all the workers together."""

    def __init__(self) -> None:
        # Workers are forked after this is made, and so share it.
        self._quiet_until = memoryview(mmap.mmap(-1, 8)).cast("q")

    def give(self, message: str) -> None:
        if (now := int(time.time())) >= self._quiet_until[0]:
            self._quiet_until[0] = now + QUIET_SECONDS
            logging.getLogger("cupcakes").warning(message)


def is_our_fault(record: logging.LogRecord) -> bool:
    """gunicorn logs a malformed request with the client's address, and a stall with a traceback."""
    has_stalled = record.exc_info and isinstance(record.exc_info[1], BlockingIOError | TimeoutError)
    return not (has_stalled or record.getMessage().startswith("Invalid request from"))
