"""Whether the review names the habit that a player lacks, and says only what is true."""

import statistics
from functools import partial
from itertools import count, islice

from django.test import Client

from game.coach.home import HOMES
from game.coach.lapses import habit_to_work_on
from game.coach.plan import PLAN
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from lab.bench import requests
from lab.bench.figure import Figure, cost_ratio
from lab.bench.replay import seconds_to_open
from lab.players import circling, corner, following, greedy, random_moves
from lab.pupils import (
    SLIPS,
    all_but,
    beginner,
    habits_named,
    lost_game,
    lost_games,
    recording_of,
)
from tests.replay.verdicts import card_faults, card_in, lesson_faults
from tests.support.recordings import address_of

GAMES = 100
# The plan and its thresholds were chosen on other games.
FIRST_SEED = 20_000
CARELESS_GAMES = 300
CARELESS = (random_moves, circling, greedy, corner, beginner(PLAN[:1], HOMES[6]))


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


def wrongly_named_figure(how_many, player):
    """`beginner` moves at random where its habits leave a choice, and `following` by the ties."""
    habits = PLAN[:how_many]
    games = islice(lost_games(partial(player, habits), FIRST_SEED), GAMES)
    wrong = sum(bool(lapse and lapse.habit in habits) for lapse in map(habit_to_work_on, games))
    manner = "at random" if player is beginner else "by the plan's ties"
    what = f"Has the first {how_many}, plays on {manner}, and is told of a habit that it has"
    return Figure(what, f"{wrong} of {GAMES}", "", "at most 2", wrong <= 2)


def slips_figure():
    games = islice(lost_games(partial(following, PLAN, slips=1 / 20), FIRST_SEED), GAMES)
    pages = [Client().get(address_of(recording)).text for recording in games]
    told = sum("Slips cost this game" in page and "worst slip" in page for page in pages)
    praised = sum("This game kept every habit" in page for page in pages)
    what = "Follows the plan with one random move in 20, and is shown its worst slip"
    measured = f"{told} of {GAMES}; {praised} are told that they kept every habit"
    return Figure(what, measured, "", "at least 90, and none", told >= 90 and not praised)


def contradiction_figure():
    faulty = from_tips = 0
    for seed in range(FIRST_SEED, FIRST_SEED + CARELESS_GAMES):
        recording = recording_of(lost_game(CARELESS[seed % len(CARELESS)], seed), seed)
        card = card_in(Client().get(address_of(recording)).text)
        faulty += not card or any([*card_faults(card), *lesson_faults(card, seed)])
        from_tips += bool(card and "from=" not in card.try_it)
    what = "Careless games with no card, or a card or lesson that contradicts its sentence"
    measured = f"{faulty} of {CARELESS_GAMES}; {from_tips} show the tip's picture"
    return Figure(what, measured, "", "none", not faulty)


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
    what = "Opening a 1,000-move replay with its whole review"
    return cost_ratio(what, statistics.median(opening), statistics.median(moving), "one move", 100)


def figures():
    yield cost_figure()
    for slips in (0, SLIPS):
        for lacking in (*PLAN, None):
            yield naming_figure(lacking, slips)
    for how_many in range(1, len(PLAN)):
        for player in (beginner, following):
            yield wrongly_named_figure(how_many, player)
    yield slips_figure()
    yield contradiction_figure()
