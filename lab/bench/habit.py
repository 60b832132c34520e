"""Whether the review names the habit that a player lacks, and how soon."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

from game.coach.plan import PLAN
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from lab.bench import requests
from lab.bench.figure import Figure, cost_ratio
from lab.bench.replay import seconds_to_open
from lab.players import following
from lab.pupils import SLIPS, all_but, games_to_learn, habits_named, lost_game
from tests.support.player import Player
from tests.support.recordings import address_of
from tests.support.server import Server

GAMES = 100
# The plan and its thresholds were chosen on other games.
FIRST_SEED = 20_000
CLASS = 30
LEARNERS = 100


def naming_figure(lacking, slips):
    named = list(islice(habits_named(lacking, slips, FIRST_SEED), GAMES))
    manner = "with slips" if slips else "to the letter"
    if lacking:
        right = named.count(lacking)
        what = f"Lacks only {lacking.id}, {manner}, and is told of it"
        return Figure(what, f"{right} of {GAMES}", "", "at least 80", right >= 80)
    wrong = GAMES - named.count(None)
    what = f"Follows the whole plan, {manner}, and is told of a habit"
    return Figure(what, f"{wrong} of {GAMES}", "", "at most 10", wrong <= 10)


def learning_figure():
    """A win names no habit, so a lucky learner takes longer."""
    needed = [games_to_learn(FIRST_SEED + 21 * learner, 20) or 21 for learner in range(LEARNERS)]
    in_time, median = sum(games <= 8 for games in needed), statistics.median(needed)
    measured = f"{in_time} of {LEARNERS} within 8 games; median {median:g}, most {max(needed)}"
    what = "A random player takes up each habit named, until it has the whole plan"
    return Figure(what, measured, "", "all within 8", in_time == LEARNERS)


def lost_recordings(moves):
    """The slowest games to review: they keep all but the last habit, so every habit is measured.

    Each is cut to its last `moves` moves, and starts from the board before them.
    """
    for seed in count(FIRST_SEED):
        game = lost_game(following(all_but(PLAN[-1])), seed) or []
        if (skipped := len(game) - moves) >= 0:
            score = sum(step.points for step in game[:skipped])
            start = Checkpoint(game[skipped].board, score, skipped)
            letters = "".join(step.direction for step in game[skipped:])
            yield Recording(Opening("classic", seed), letters, start)


def cost_figure():
    """Moves and replays alternate, so that a busy machine slows both alike."""
    handler, recordings = requests.application(), list(islice(lost_recordings(1000), 5))
    moves = (one["move"] for one in requests.rounds(range(5)))
    moving, opening = [], []
    for recording in recordings * 10:
        moving += [requests.seconds_for(handler, move) for move in islice(moves, 10)]
        opening.append(seconds_to_open(handler, recording))
    what = "Opening a 1,000-move replay with its habit"
    return cost_ratio(what, statistics.median(opening), statistics.median(moving), "one move", 100)


def class_figure():
    addresses = [address_of(recording) for recording in islice(lost_recordings(500), CLASS)]

    def has_habit(address):
        with Player(server.url) as pupil:
            return "data-habit" in pupil.get(address).text

    with Server() as server, ThreadPoolExecutor(CLASS) as threads:
        start = time.perf_counter()
        served = sum(threads.map(has_habit, addresses))
        seconds = time.perf_counter() - start
    what = f"{CLASS} players open 500-move games together, on a server just started"
    measured = f"{served} have their habit, the last after {seconds:.2f} s"
    return Figure(what, measured, "", "all within 3 s", served == CLASS and seconds <= 3)


def figures():
    yield cost_figure()
    yield class_figure()
    for slips in (0, SLIPS):
        for lacking in (*PLAN, None):
            yield naming_figure(lacking, slips)
    yield learning_figure()
