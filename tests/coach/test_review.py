from functools import cache

import pytest

from game.coach import suggest
from game.coach.review import Agreement, find_praise, measure_agreement, review
from game.domain.board import Board, Direction
from game.domain.game import Game, deal, play
from game.domain.notation import parse_board
from game.domain.rules import Rules
from tests.coach.truth import is_true

# After Right, any 2 ends the game.
TIGHT = "4,2,0,4/8,16,8,2/128,2,16,8/4,128,32,16"


def opening(position, **fields):
    return Game(Rules(), 1, parse_board(position), **fields)


@cache
def hinted_game():
    game, directions = deal(Rules(), seed=3), []
    for _ in range(12):
        directions.append(suggest(game.board).direction)
        game = play(game, directions[-1:]).game
    return directions


def test_a_fatal_move_is_named_with_a_better_one_and_a_true_reason():
    start = opening(TIGHT, score=900, moves=120)
    (point,) = review(start, [Direction.RIGHT]).turning_points
    assert point[:5] == (0, 120, start.board, Direction.RIGHT, Direction.LEFT)
    assert is_true(point.reason, start.board, Direction.LEFT)


def test_a_review_is_the_same_everywhere_and_takes_any_names():
    """This changes only with the weights or the method."""
    start = opening("4,4,2,2/8,16,32,16/32,64,128,2048/4096,1024,8,4")
    plain, named = (review(start, [Direction.RIGHT], name_of) for name_of in (str, "<{}>".format))
    assert [point.reason for point in plain.turning_points] == ["lines up a pair (8)"]
    assert named.turning_points[0].reason == "lines up a pair (<8>)"


def test_a_player_who_follows_the_hints_is_not_blamed():
    found = review(deal(Rules(), seed=3), hinted_game())
    assert (found.turning_points, found.agreement) == ((), Agreement(12, 12, 12))
    assert not found.agreement.is_sample


def test_a_poor_move_that_risks_nothing_is_no_turning_point():
    found = review(opening("64,32,8,0/4,2,0,0/0,0,0,0/0,0,0,2"), [Direction.DOWN])
    assert (found.turning_points, found.agreement) == ((), Agreement(0, 1, 1))


def test_an_unplayed_game():
    assert review(deal(Rules(), seed=1), []) == ((), "The biggest tile is 2.", (0, 0, 0))


def test_the_replay_passes_through_the_win_and_praise_names_the_tile():
    start = opening("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    found = review(start, map(Direction, "LDR"), {2048: "{Tree}"}.get)
    assert found.went_well == "The biggest tile is {Tree}."
    assert found.agreement.moves == 3


@pytest.mark.parametrize(
    ("position", "message"),
    [("2,0,0/0,0,0/0,0,0", "4×4"), ("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "changes nothing")],
)
def test_what_is_no_game_of_four_by_four_is_refused(position, message):
    with pytest.raises(ValueError, match=message):
        review(opening(position), [Direction.LEFT])


def test_the_sample_is_spread_over_the_whole_game():
    board = parse_board("64,64,2,0/0,0,0,0/0,0,0,0/0,0,0,0")
    agreement = measure_agreement([board] * 1001, [Direction.LEFT] * 300 + [Direction.DOWN] * 700)
    assert (agreement, agreement.is_sample) == ((15, 50, 1000), True)


def test_praise_takes_fifty_moves_in_a_row_with_the_biggest_tile_in_a_corner():
    away, home = Board((2, 8, *[0] * 14)), Board((8, 2, *[0] * 14))
    assert find_praise([away, *[home] * 50, away]).in_english(str).endswith("in a corner: 50.")
    assert find_praise([away, *[home] * 49] * 2) is None
