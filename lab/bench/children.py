"""Whether the coach in the game teaches a simulated child to win."""

from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from statistics import median

from lab.bench.figure import Figure
from lab.children import games_of_child

CHILDREN = 100
GAMES = 10
# Nothing was tuned on these.
FIRST_SEED = 30_000


def first_win(seed):
    games = enumerate(islice(games_of_child(seed), GAMES), start=1)
    return next((number for number, coach in games if coach.saved.game.has_prize), None)


def figures():
    seeds = range(FIRST_SEED, FIRST_SEED + CHILDREN)
    with ProcessPoolExecutor() as processes:
        wins = list(filter(None, processes.map(first_win, seeds)))
    yield Figure(
        f"Children who reach 2048 within {GAMES} games",
        f"{len(wins)} of {CHILDREN}, at a median of game {median(wins):g}",
        "",
        "four in five",
        5 * len(wins) >= 4 * CHILDREN,
    )
