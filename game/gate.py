"""Limits how many expensive requests run at once in a process, so that moves stay quick."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore


class BusyError(Exception):
    """Too many are waiting. Ask again in `retry_after` whole seconds."""

    def __init__(self, retry_after: int) -> None:
        super().__init__(f"The coach is busy. Try again in {retry_after} s.")
        self.retry_after = retry_after


class Gate:
    """One request runs, since more would only share the same core. Some more may wait."""

    def __init__(self, waiting: int, patience: float, retry_after: int) -> None:
        self.threads = 1 + waiting
        self._places = Semaphore(self.threads)
        self._running = Semaphore()
        self._patience = patience
        self._retry_after = retry_after

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Raises `BusyError` at once if the queue is full, or after `patience` seconds in it."""
        with self._one_of(self._places, 0), self._one_of(self._running, self._patience):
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
# A whole class's reviews may reach one worker together.
REVIEWS = Gate(waiting=31, patience=20, retry_after=2)
