import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import pytest

from game.coach import HINTS, REVIEWS, BusyError
from game.gate import Gate


def think(gate, work):
    with gate.turn():
        return work()


def test_past_the_queue_a_thread_is_refused_at_once_and_the_rest_get_their_turns():
    gate, go_on = Gate(waiting=2, patience=60, retry_after=7), Event()
    with ThreadPoolExecutor(5) as pool:
        finished = as_completed([pool.submit(think, gate, go_on.wait) for _ in range(5)], 10)
        try:
            refusals = [next(finished).exception() for _ in range(2)]
        finally:
            go_on.set()
        assert [refusal.retry_after for refusal in refusals] == [7, 7]
        assert [each.result() for each in finished] == [True] * 3


def test_only_one_thread_thinks_at_a_time():
    gate, log = Gate(waiting=3, patience=60, retry_after=1), []

    def work():
        log.append("in")
        time.sleep(0.01)
        log.append("out")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(think, [gate] * 4, [work] * 4))
    assert log == ["in", "out"] * 4


def test_waiting_ends_when_patience_does_and_frees_its_place():
    gate = Gate(waiting=1, patience=0.01, retry_after=2)
    for _ in range(3):
        with gate.turn(), pytest.raises(BusyError, match="again in 2 s"):
            think(gate, list)


def test_an_error_gives_the_turn_back():
    gate = Gate(waiting=0, patience=0, retry_after=1)
    with pytest.raises(ZeroDivisionError):
        think(gate, lambda: 1 / 0)
    assert think(gate, lambda: "thought") == "thought"


def test_a_hint_passes_a_review():
    with REVIEWS.turn():
        assert think(HINTS, lambda: "thought") == "thought"
