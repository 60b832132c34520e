from hypothesis import given, settings

from game.coach import search, suggest
from game.coach.packed import pack
from lab import compiled_search, players
from lab.games import steps
from tests.coach.boards import boards


@settings(max_examples=60, deadline=None, derandomize=True)
@given(boards(top_rank=20))
def test_the_twin_gives_the_same_ratings(board):
    assert compiled_search.rate_moves(pack(board)) == search.rate_moves(pack(board))


def test_the_measured_coach_follows_the_hint_and_wins():
    game = list(steps(players.coach, seed=0))
    assert game[-1].after.top_tile >= 2048
    for step in game[::50] + game[-20:]:
        assert suggest(step.board).direction == step.direction
