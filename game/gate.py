"""Limits how many expensive requests run at once in a process, so that moves stay quick."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

# A move gives up Python's lock at every read and write, and by default a thinking thread then
# keeps it for 5 ms each time. At 0.2 ms, a crowd of threads lost more to switching than it won.
BRISK_SWITCH_SECONDS = 0.001


class BusyError(Exception):
    """Too many are waiting. Ask again in `retry_after` whole seconds."""

    def __init__(self, retry_after: int) -> None:
        super().__init__(f"The coach is busy. Try again in {retry_after} s.")
        self.retry_after = retry_after


class BriskSwitching:
    """Shortens the switch interval only while something thinks, as it slows a rush of moves."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._thinkers = 0
        self._usual = 0.0

    def __enter__(self) -> None:
        with self._lock:
            if not self._thinkers:
                self._usual = sys.getswitchinterval()
                sys.setswitchinterval(BRISK_SWITCH_SECONDS)
            self._thinkers += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._thinkers -= 1
            if not self._thinkers:
                sys.setswitchinterval(self._usual)


class Gate:
    """One request runs, since more would only share the same core. A few more may wait."""

    _switching = BriskSwitching()

    def __init__(self, waiting: int, patience: float, retry_after: int) -> None:
        self._places = Semaphore(1 + waiting)
        self._running = Semaphore()
        self._patience = patience
        self._retry_after = retry_after

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Raises `BusyError` at once if the queue is full, or after `patience` seconds in it."""
        with (
            self._one_of(self._places, 0),
            self._one_of(self._running, self._patience),
            self._switching,
        ):
            yield

    @contextmanager
    def _one_of(self, places: Semaphore, seconds: float) -> Iterator[None]:
        if not places.acquire(timeout=seconds):
            raise BusyError(self._retry_after)
        try:
            yield
        finally:
            places.release()


# Apart, so that no hint waits for a review. They must leave some of a worker's threads to moves.
HINTS = Gate(waiting=7, patience=3, retry_after=1)
REVIEWS = Gate(waiting=2, patience=5, retry_after=2)
