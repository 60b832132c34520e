"""Whether the review finds real mistakes and no others, what it costs, and whether hints teach."""

import statistics
import time
from itertools import count, cycle, islice, product

from game.coach.reasons import best_claim
from game.coach.review import BETTER_OUTLOOK, findings, review
from game.coach.slips import FINAL_PLAYOUTS
from game.domain.game import deal
from game.domain.rules import Rules
from lab import players
from lab.bench import requests
from lab.bench.figure import Figure, cost_ratio
from lab.games import steps
from lab.odds import odds_of_lasting
from lab.planting import plant
from tests.coach.truth import is_true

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
FRESH_PLAYOUTS = 2000


def review_of(seed, directions):
    return review(deal(Rules(), seed), directions)


def directions_of(player, seed):
    return [step.direction for step in steps(player, seed)]


def planted_games(first_seed):
    pairs = zip(count(first_seed), cycle(PLAYER_PAIRS))
    return filter(None, (plant(seed, *pair, LONGEST_PLANTED) for seed, pair in pairs))


def planted_figure(games, reviews):
    named = [
        game.step in [point.step for point in found.turning_points]
        for game, found in zip(games, reviews, strict=True)
    ]
    slow = [hit for hit, game in zip(named, games, strict=True) if game.directions[game.step + 6 :]]
    measured = (
        f"{sum(named)} of {len(games)}; {sum(slow)} of the {len(slow)} with over 5 moves left"
    )
    return Figure("Planted mistakes named", measured, "", "at least 90", sum(named) >= 90)


def odds_figure(points):
    errors = [
        printed - odds_of_lasting(point.board, move, FRESH_PLAYOUTS, seed)
        for seed, point in enumerate(points)
        for move, printed in ((point.played, point.played_odds), (point.better, point.better_odds))
    ]
    sizes = [abs(error) for error in errors]
    overstated = statistics.mean(errors[1::2]) - statistics.mean(errors[::2])
    close = sum(size <= 10 for size in sizes) / len(sizes)
    return Figure(
        f"Odds from {FINAL_PLAYOUTS} playouts against {FRESH_PLAYOUTS:,} fresh ones",
        f"{close:.1%} of {len(sizes)} within 10 points, mean {statistics.mean(sizes):.1f}, "
        f"worst {max(sizes):.0f}; gaps overstated by {overstated:.1f} on average",
        "",
        "95% within 10 points",
        close >= 0.95,
    )


def turning_reasons_figure(points):
    concrete = [point for point in points if point.reason != BETTER_OUTLOOK]
    false = sum(not is_true(point.reason, point.board, point.better) for point in concrete)
    measured = f"{len(concrete)} of {len(points)}, {false} false"
    return Figure("Turning points with a concrete reason", measured, "", "none false", not false)


def untouched_figure():
    seeds = range(FIRST_SEED, FIRST_SEED + GAMES)
    reviews = (review_of(seed, directions_of(players.coach, seed)) for seed in seeds)
    blamed = sum(bool(found.turning_points) for found in reviews)
    what = "Games of the coach with a turning point"
    return Figure(what, f"{blamed} of {GAMES}", "", "at most 10", blamed <= 10)


def seconds_to_review(seed, length):
    """The slowest kind of game: the coach's, until a careless player takes over for the end."""
    good_moves = count(length - 60, -1)

    def player(situation):
        return players.coach(situation) if next(good_moves) > 0 else players.random_moves(situation)

    directions = directions_of(player, seed)[:length]
    findings.cache_clear()
    started = time.process_time()
    review_of(seed, directions)
    return time.process_time() - started


def cost_figures():
    seeds = range(FIRST_SEED, FIRST_SEED + 9)
    move = requests.median_costs()["move"]
    short, long = ([seconds_to_review(seed, length) for seed in seeds] for length in (1000, 5000))
    yield cost_ratio("The slowest of nine 1,000-move reviews", max(short), move, "one move", 4000)
    short, long = statistics.median(short), statistics.median(long)
    yield cost_ratio("A 5,000-move review", long, short, "1,000 moves (medians)", 5)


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
    games = list(islice(planted_games(FIRST_SEED), GAMES))
    reviews = [review_of(game.seed, game.directions) for game in games]
    yield planted_figure(games, reviews)
    points = [point for found in reviews for point in found.turning_points]
    yield odds_figure(points)
    yield turning_reasons_figure(points)
    yield from cost_figures()
    yield untouched_figure()
