"""No move is lost or doubled, whatever happens to the server."""

import contextlib
import http.client
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support import TEST_KEY
from tests.support.player import Player
from tests.support.server import Server, wait_until


def tile_sum(board):
    return sum(map(int, re.findall(r"\d+", board)))


class Crowd:
    """Players who move without pause, check every step and send again when cut off."""

    def __init__(self, url, size=8):
        self.cut_off = 0
        self._players = [Player(url) for _ in range(size)]
        self._leaving = threading.Event()
        self._pool = ThreadPoolExecutor(size)

    def __enter__(self):
        for player in self._players:
            player.open()
        self._games = [self._pool.submit(self._play, player) for player in self._players]
        self.play_on()
        return self

    def __exit__(self, *_exception):
        self._leaving.set()
        self._pool.shutdown()
        for game in self._games:
            game.result()

    def play_on(self):
        goals = {player: player.turn + 5 for player in self._players}
        wait_until(
            lambda: (
                any(game.done() for game in self._games)
                or all(player.turn >= goal for player, goal in goals.items())
            ),
            "every player to move on",
        )

    def _play(self, player):
        with player:
            while not self._leaving.is_set():
                turn, total, status = player.turn, tile_sum(player.board), player.state["status"]
                wait_until(lambda: self._try_to_step(player), "the server to come back")
                assert player.turn == turn + 1
                assert status != "playing" or tile_sum(player.board) - total in (2, 4)

    def _try_to_step(self, player):
        try:
            return player.step()
        except (ConnectionError, http.client.HTTPException):
            self.cut_off += 1
            return None


def test_games_go_on_through_a_reload_with_no_request_dropped():
    with Server() as server, Crowd(server.url) as crowd:
        wait_until(lambda: len(server.workers) == 2, "both workers")
        old = set(server.workers)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: old.isdisjoint(server.workers), "the old workers to end")
        # A dead server has no old workers either, and its orphans answer for a while.
        assert server.process.poll() is None, server.log
        assert len(server.workers) == 2
        crowd.play_on()
        with Player(server.url) as newcomer:
            newcomer.open()
    assert crowd.cut_off == 0


def test_games_go_on_through_a_killed_worker():
    with Server(workers=1) as server, Crowd(server.url) as crowd:
        server.workers[0].kill()
        crowd.play_on()
    assert crowd.cut_off > 0


def test_games_go_on_through_a_restart_and_a_crash(tmp_path):
    with Server(data_dir=tmp_path) as server, Crowd(server.url) as crowd:
        server.restart()
        crowd.play_on()
        server.kill()
        server.start()
        crowd.play_on()
    assert crowd.cut_off > 0
    assert server.log.count("Made a new key") == 1


def test_replicas_started_together_serve_alternate_moves(tmp_path):
    replicas = [Server(data_dir=tmp_path, workers=1) for _ in range(2)]
    with contextlib.ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, replicas))
        player = stack.enter_context(Player(replicas[0].url))
        player.open()
        first_turn = player.turn
        for replica in replicas * 10:
            player.go_to(replica.url)
            player.step()
    assert player.turn == first_turn + 20
    assert "".join(replica.log for replica in replicas).count("Made a new key") == 1


def test_a_save_outlives_a_change_of_key(server):
    new_key = {"CUPCAKES_SECRET_KEY": TEST_KEY[::-1]}
    both_keys = new_key | {"CUPCAKES_OLD_SECRET_KEYS": f"an-older-key, {TEST_KEY}"}
    with (
        Server(new_key) as forgetful,
        Server(both_keys, workers=1) as careful,
        Player(server.url) as player,
    ):

        def state_on(replica):
            player.go_to(replica.url)
            player.open()
            return player.state

        player.open()
        player.step()
        saved = player.state
        assert "key" not in forgetful.log
        for _ in range(12):
            assert state_on(forgetful)["status"] == "unreadable"
        assert state_on(careful) == saved
        player.step()
        signed_anew = player.state
        assert state_on(forgetful) == signed_anew
    assert forgetful.log.count("CUPCAKES_OLD_SECRET_KEYS") == 1
    assert "key" not in careful.log
