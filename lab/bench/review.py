"""Whether the review finds real mistakes and no others, what it costs, and whether hints teach."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle, islice, pairwise, product

from game.coach.plan import PLAN
from game.coach.reasons import best_claim
from game.coach.slips import BETTER_OUTLOOK, STRETCH, find_slips
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.links.games import games_of
from lab import players
from lab.bench import requests
from lab.bench.figure import Figure, cost_ratio
from lab.games import steps
from lab.odds import odds_of_lasting
from lab.planting import plant
from tests.coach.truth import is_true
from tests.support.player import Player
from tests.support.recordings import address_of
from tests.support.server import Server

GAMES = 100
# The review was tuned on lower seeds.
FIRST_SEED = 5000
WEAK_PLAYERS = (players.random_moves, players.circling, players.greedy, players.corner_space)
# Who plays up to the mistake, and who plays on after it.
PLAYER_PAIRS = list(
    product(
        (players.coach, players.corner_space),
        (players.coach, players.corner_space, players.random_moves),
    )
)
LONGEST_PLANTED = 4000
PLAYOUTS = 1000
# From a first game to the whole plan, which wins half of its games.
PUPILS = (
    players.random_moves,
    players.corner_space,
    players.following(PLAN, slips=1 / 20),
    players.following(PLAN),
)
CLASS = 30


def recording_of(seed, directions):
    return Recording(Opening("classic", seed), "".join(directions))


def boards_in(recording):
    return [game.board for game in games_of(recording)]


def slips_in(recording):
    return find_slips(boards_in(recording), recording.directions)


def whole_games(*whose):
    """Of 100 moves or more, by each player in turn."""
    for seed, player in zip(count(FIRST_SEED), cycle(whose)):
        recording = recording_of(seed, [step.direction for step in steps(player, seed)])
        if len(recording.letters) >= 100:
            yield recording


def planted_games(first_seed):
    pairs = zip(count(first_seed), cycle(PLAYER_PAIRS))
    return filter(None, (plant(seed, *pair, LONGEST_PLANTED) for seed, pair in pairs))


def planted_figure():
    games = list(islice(planted_games(FIRST_SEED), GAMES))
    reviews = [slips_in(recording_of(game.seed, game.directions)) for game in games]
    steps_named = [[slip.step for slip in slips] for slips in reviews]
    pairs = list(zip([game.step for game in games], steps_named, strict=True))
    named = sum(planted in found for planted, found in pairs)
    # A stretch has one turning point, and the player may go on to a costlier mistake in it.
    near = sum(any(0 <= step - planted < STRETCH for step in found) for planted, found in pairs)
    measured = f"{near} of {GAMES}; the mistake itself in {named}"
    what = "Planted mistakes named, or a later one in the same stretch"
    return Figure(what, measured, "", "at least 90", near >= 90)


def coverage_figure(reviews):
    served = sum(
        1 <= len(slips) <= 3 and all(b.step - a.step >= STRETCH for a, b in pairwise(slips))
        for slips in reviews
    )
    what = "Whole games with one to three turning points, from different stretches"
    return Figure(what, f"{served} of {len(reviews)}", "", "all", served == len(reviews))


def gain(slip):
    """By how many points in 100 the better move raises the chance of lasting 40 moves."""
    better = odds_of_lasting(slip.board, slip.better, PLAYOUTS, seed=1)
    return better - odds_of_lasting(slip.board, slip.played, PLAYOUTS, seed=2)


def odds_figure(slips):
    gains = [gain(slip) for slip in slips]
    worse, clear = sum(each <= -5 for each in gains), sum(each >= 15 for each in gains)
    return Figure(
        "Turning points whose better move lasts 40 moves less often, by 5 points or more",
        f"{worse} of {len(gains)}; it gains 15 points or more in {clear}, "
        f"and {statistics.mean(gains):.0f} on average",
        "",
        "at most 5 in 100",
        100 * worse <= 5 * len(gains),
    )


def turning_reasons_figure(slips):
    concrete = [slip for slip in slips if slip.reason.words != BETTER_OUTLOOK]
    false = sum(not is_true(one.reason.in_english(str), one.board, one.better) for one in concrete)
    measured = f"{len(concrete)} of {len(slips)}, {false} false"
    return Figure("Turning points with a concrete reason", measured, "", "none false", not false)


def untouched_figure():
    blamed = sum(bool(slips_in(game)) for game in islice(whole_games(players.coach), GAMES))
    what = "Games of the coach with a turning point"
    return Figure(what, f"{blamed} of {GAMES}", "", "none", not blamed)


def seconds_to_review(recording):
    boards, started = boards_in(recording), time.process_time()
    find_slips(boards, recording.directions)
    return time.process_time() - started


def cost_figures(games):
    move, seconds = requests.median_costs()["move"], list(map(seconds_to_review, games))
    what = "Finding a game's turning points, in CPU time"
    yield cost_ratio(f"{what} (median)", statistics.median(seconds), move, "one move", 100)
    yield cost_ratio(f"{what} (slowest)", max(seconds), move, "one move", 400)


def class_figure(games):
    def is_served(recording):
        with Player(server.url) as pupil:
            reply = pupil.get(address_of(recording))
        return reply.status == 200 and "data-moment" in reply.text

    with Server() as server, ThreadPoolExecutor(CLASS) as threads:
        start = time.perf_counter()
        served = sum(threads.map(is_served, games))
        seconds = time.perf_counter() - start
        work = sum(sum(worker.cpu_times()[:2]) for worker in server.workers)
    what = f"{CLASS} whole reviews opened together, on a server just started"
    measured = f"{served} served, the last after {seconds:.2f} s; {work:.1f} s of CPU time"
    return Figure(what, measured, "", "all within 5 s", served == CLASS and seconds <= 5)


def reasons_figure(whose, boards):
    hints = [(board, players.coach(players.Situation(board, None, None))) for board in boards]
    reasons = [(best_claim(board, move), board, move) for board, move in hints]
    truths = [
        is_true(claim.in_english(str), board, move) for claim, board, move in reasons if claim
    ]
    share, false = len(truths) / len(boards), truths.count(False)
    measured = f"{share:.1%} of {len(boards):,}, {false} false"
    what = f"Hints with a concrete reason, {whose}"
    return Figure(what, measured, "", "at least 95%, none false", share >= 0.95 and not false)


def boards_of(player, games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    return [step.board for seed in seeds for step in steps(player, seed)]


def figures():
    yield reasons_figure("coach", boards_of(players.coach, 5)[::5])
    for player in WEAK_PLAYERS:
        yield reasons_figure(player.__name__, boards_of(player, 20))
    games = list(islice(whole_games(*PUPILS), GAMES))
    reviews = list(map(slips_in, games))
    slips = [slip for found in reviews for slip in found]
    yield coverage_figure(reviews)
    yield odds_figure(slips)
    yield turning_reasons_figure(slips)
    yield from cost_figures(games)
    yield class_figure(games[:CLASS])
    yield planted_figure()
    yield untouched_figure()
