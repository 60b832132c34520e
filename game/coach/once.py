"""Tables that are built on first use, once, however many threads ask at the same time."""

from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import TypeVar

Built = TypeVar("Built")


def once(build: Callable[[], Built]) -> Callable[[], Built]:
    lock, remembered = Lock(), cache(build)

    # The lock stops two threads building a copy. The outer cache lets later calls skip it.
    @cache
    def built() -> Built:
        with lock:
            return remembered()

    return built
