"""What a link costs: its length, its replay, and play while a crowd keeps the coach thinking."""

import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice

from game.domain.opening import Opening
from game.domain.recording import Recording
from game.links.code import MOST_MOVES, write_code
from lab import players
from lab.bench import requests
from lab.bench.figure import Figure, cost_ratio
from lab.games import steps
from tests.support.player import Player
from tests.support.recordings import address_of, played, tidy_recording
from tests.support.server import Server
from tests.support.visitor import HTMX

GAMES = 5
ROUNDS = 20
CROWD = 32
SECONDS = 20
# More than the crowd can get through.
FRESH_LINKS = 1500


def coachs_recording(seed, moves):
    letters = "".join(step.direction for step in islice(steps(players.coach, seed), moves))
    return Recording(Opening("classic", seed), letters)


def seconds_to_open(handler, recording):
    environ = requests.post(address_of(recording), {}) | {"REQUEST_METHOD": "GET"}
    del environ["HTTP_HX_REQUEST"]
    start = time.perf_counter()
    response = handler(environ, lambda *_: None)
    assert response.status_code == 200
    return time.perf_counter() - start


def cost_figures():
    """Moves and replays alternate, so that a busy machine slows both alike."""
    handler = requests.application()
    candidates = (coachs_recording(seed, 4000) for seed in count())
    recordings = list(islice((one for one in candidates if len(one.letters) == 4000), GAMES))
    moves = (one["move"] for one in requests.rounds(range(GAMES)))
    times = {"move": [], 1000: [], 4000: []}
    for recording in recordings * ROUNDS:
        times["move"] += [requests.seconds_for(handler, move) for move in islice(moves, 10)]
        for length in (1000, 4000):
            part = recording._replace(letters=recording.letters[:length])
            times[length].append(seconds_to_open(handler, part))
    move, short, long = map(statistics.median, times.values())
    yield cost_ratio("Opening a 1,000-move replay", short, move, "one move", 100)
    yield cost_ratio("Opening a 4,000-move replay", long, short, "1,000 moves", 4)
    length = len(write_code(recordings[0]._replace(letters=recordings[0].letters[:1000])))
    yield Figure(
        "The CODE of 1,000 moves", f"{length} characters", "", "at most 433", length <= 433
    )


def longest_link_figure(server):
    address = address_of(tidy_recording(Opening("a" * 16, 1, 6), MOST_MOVES))
    with Player(server.url) as watcher:
        reply = watcher.get(address)
    measured = f"{len(address):,} characters, status {reply.status}, {len(reply.body):,} bytes"
    is_met = reply.status == 200 and len(address) <= 4500
    what = f"The longest link, of {MOST_MOVES:,} moves, through gunicorn"
    return Figure(what, measured, "", "200, at most 4,500 characters", is_met)


def keep_asking(url, kind, links, deadline):
    """Asks again at once, whatever Retry-After says. A link is used up once it is reviewed."""
    answers = Counter()
    with Player(url) as client:
        client.open()
        path = links.pop() if kind == "reviews" else "/hint/"
        while time.time() < deadline:
            status = client.get(path, HTMX).status
            answers[kind, status] += 1
            if status == 200 and kind == "reviews":
                path = links.pop()
            elif status == 200:
                client.step()
    return answers


def crowd(url, links, deadline):
    kinds = ["hints", "reviews"] * (CROWD // 2)
    with ThreadPoolExecutor(CROWD) as threads:
        answers = threads.map(lambda kind: keep_asking(url, kind, links, deadline), kinds)
        return sum(answers, Counter())


def median_move(player, deadline):
    times = []
    while time.time() < deadline:
        start = time.perf_counter()
        player.step()
        times.append(time.perf_counter() - start)
        time.sleep(0.02)
    return statistics.median(times)


def crowd_figure(server):
    links = [f"{address_of(played(Opening('', seed))[0])}review/" for seed in range(FRESH_LINKS)]
    # The crowd has a process of its own, or the player would wait for this one's lock.
    with Player(server.url) as player, ProcessPoolExecutor(1) as process:
        player.open()
        idle = median_move(player, time.time() + 5)
        deadline = time.time() + SECONDS
        asking = process.submit(crowd, server.url, links, deadline)
        time.sleep(2)
        busy = median_move(player, deadline)
        answers = asking.result()
    figure = cost_ratio(f"A move beside {CROWD} thinking clients", busy, idle, "an idle move", 50)
    tally = ", ".join(f"{n:,} {kind} {status}" for (kind, status), n in sorted(answers.items()))
    were_served = answers["hints", 200] and answers["reviews", 200]
    is_valid = were_served and all(status in (200, 503) for _, status in answers)
    return figure._replace(
        measured=f"{figure.measured} ({tally})", is_met=bool(figure.is_met and is_valid)
    )


def figures():
    yield from cost_figures()
    with Server() as server:
        yield longest_link_figure(server)
        yield crowd_figure(server)
