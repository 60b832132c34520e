"""Stories made to order."""

import random
from functools import cache

from game.domain.board import legal_directions
from game.domain.game import Win, play
from game.domain.opening import Opening
from game.domain.story import Story
from game.replay.code import write_code
from game.saves.saved_game import rules_of

OPENING = Opening("classic", 1)


@cache
def played(opening=OPENING, moves=10_000):
    """Random moves, to the end of the game if it comes first. Returns the story and each game."""
    chance, letters = random.Random(opening.seed), ""
    games = [opening.deal(rules_of(opening))]
    while len(letters) < moves and (legal := legal_directions(games[-1].board)):
        direction = chance.choice(legal)
        letters += direction
        games.append(play(games[-1]._replace(win=Win.PAST), [direction]).game)
    return Story(opening, letters), games


def address_of(story):
    return f"/game/{write_code(story)}/"
