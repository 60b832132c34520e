"""Recordings made to order."""

import json
import random
from functools import cache
from itertools import count, cycle, islice

from game.coach.plan import best_moves
from game.domain.board import Direction, legal_directions
from game.domain.game import Status, Win, play
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.links.code import write_code
from game.saves.saved_game import SavedGame, rules_of
from tests.support import ROOT

OPENING = Opening("classic", 1)
STORED = [
    link
    for file in sorted((ROOT / "tests/links/fixtures").glob("links-*.json"))
    for link in json.loads(file.read_text())
]


@cache
def played(opening=OPENING, moves=10_000):
    """Random moves, unless the game ends first. Returns the recording and each game."""
    chance, letters = random.Random(opening.seed), ""
    games = [opening.deal(rules_of(opening))]
    while len(letters) < moves and (legal := legal_directions(games[-1].board)):
        direction = chance.choice(legal)
        letters += direction
        games.append(play(games[-1]._replace(win=Win.PAST), [direction]).game)
    return Recording(opening, letters), games


def address_of(recording):
    return f"/game/{write_code(recording)}/"


@cache
def tidy_recording(opening, moves):
    """On a 6×6 board, going round in circles lasts for many thousands of moves."""
    game, letters = opening.deal(rules_of(opening))._replace(win=Win.PAST), ""
    for direction in islice(cycle(map(Direction, "LDRU")), 2 * moves):
        if len(letters) < moves and (outcome := play(game, [direction])).moves:
            game, letters = outcome.game, letters + direction
    assert len(letters) == moves
    return Recording(opening, letters)


def stored(what):
    return next(link for link in STORED if link["what"] == what)


@cache
def coached_game(seed, moves=None, edition="classic"):
    """A 4×4 game that follows the plan: for that many moves, or else to its win or its end."""
    saved = SavedGame.deal(Opening(edition, seed))
    while saved.game.status is Status.PLAYING and saved.game.moves != moves:
        saved = saved.after(play(saved.game, best_moves(saved.game.board)[:1]))
    return saved


def won_game():
    return next(saved for saved in map(coached_game, count(1)) if saved.game.has_prize)
