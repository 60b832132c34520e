"""Which moves become turning points. The boards need not follow one another, so each is set up."""

from itertools import pairwise

import pytest

from game.coach import Verdict, advise, suggest
from game.coach.packed import pack
from game.coach.search import rate_moves
from game.coach.slips import STRETCH, find_slips, last_climb
from game.domain.board import Direction
from game.domain.notation import parse_board
from lab.games import steps
from lab.players import corner_space, random_moves
from tests.coach.boards import careless_positions

# Any 2 ends the game after it.
FATAL = parse_board("4,2,0,4/8,16,8,2/128,2,16,8/4,128,32,16"), Direction.RIGHT
FORCED = parse_board("2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0"), Direction.DOWN
FORCED_AT_256 = parse_board("2,4,8,256/0,0,0,0/0,0,0,0/0,0,0,0"), Direction.DOWN
WORSE_AT_256 = parse_board("4,2,0,4/8,16,8,2/256,2,16,8/4,128,32,16"), Direction.RIGHT
STUCK_AT_256 = parse_board("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,256")


def steps_named(moves, end=FORCED[0]):
    boards, directions = zip(*moves, strict=True)
    return [slip.step for slip in find_slips([*boards, end], directions)]


def test_a_slip_early_in_a_very_long_game_is_found():
    assert steps_named([FORCED] * 50 + [FATAL] + [FORCED] * 3000) == [50]


def test_three_at_most_in_order_and_each_the_last_of_its_equals_in_a_stretch():
    stretch = [FATAL] * 2 + [FORCED] * 48
    assert steps_named(stretch * 4) == [51, 101, 151]


def test_a_lost_game_is_explained_by_its_last_climb_if_that_has_a_slip():
    opening = [FATAL] + [FORCED] * 99
    climb = [FORCED_AT_256] * 50
    assert steps_named([*opening, *climb, WORSE_AT_256, *climb], STUCK_AT_256) == [150]
    assert steps_named([*opening, *climb, WORSE_AT_256, *climb]) == [0, 150]
    assert steps_named([*opening, *climb], STUCK_AT_256) == [0]


def test_a_whole_game_with_only_mild_slips_gets_its_worst_and_a_short_one_gets_none():
    mild = next(
        (board, option.direction)
        for board in careless_positions()
        for option in advise(board).options
        if option.verdict is Verdict.OKAY
    )
    assert steps_named([mild, *[FORCED] * 97, mild, FORCED]) == [98]
    assert steps_named([mild, *[FORCED] * 97, mild]) == []


def test_the_last_climb_starts_a_stretch_before_the_biggest_tile():
    boards = [FORCED[0]] * 100 + [FORCED_AT_256[0]] * 10
    assert last_climb([*boards, STUCK_AT_256]) == range(100 - STRETCH, 110)
    assert not last_climb(boards)


def test_the_hints_move_is_no_slip_even_when_another_is_rated_higher():
    for board in careless_positions():
        ratings, hinted = rate_moves(pack(board)), suggest(board).direction
        if ratings[hinted] < max(ratings.values()):
            assert steps_named([(board, hinted)]) == []
            return
    pytest.fail("No hint gave up points for the corner.")


@pytest.mark.parametrize("player", [random_moves, corner_space])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_has_one_to_three_that_the_hint_agrees_with(player, seed):
    game = list(steps(player, seed))
    boards = [*[step.board for step in game], game[-1].after]
    slips = find_slips(boards, [step.direction for step in game])
    assert 1 <= len(slips) <= 3
    assert all(later.step - earlier.step >= 40 for earlier, later in pairwise(slips))
    for slip in slips:
        verdicts = {option.direction: option.verdict for option in advise(slip.board).options}
        assert (slip.board, slip.played) == game[slip.step][:2]
        assert verdicts[slip.better] is Verdict.BEST
        assert verdicts[slip.played] in (Verdict.WEAK, Verdict.RISKY)
