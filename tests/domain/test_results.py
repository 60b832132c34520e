from datetime import date

from game.domain.opening import Opening
from game.domain.results import RESULTS_KEPT, Listing, PastGame, mark_of, merged_listings
from tests.support.saves import MID_GAME, game_at


def listing(mark, ended, score=100, size=4):
    return Listing(PastGame("classic", size, score, 16, 30), mark, ended)


def test_two_lists_join_in_the_order_in_which_their_games_ended():
    home, school = (listing(1, 10), listing(2, 30)), (listing(1, 10), listing(3, 20))
    assert [one.mark for one in merged_listings(home, school)] == [1, 3, 2]


def test_a_later_ending_replaces_that_games_earlier_one_and_no_other():
    first, small, again = listing(1, 10), listing(1, 20, size=3), listing(1, 30, score=90)
    assert merged_listings((first, small), (again,)) == (small, again)
    assert merged_listings((again,), (first, small)) == (small, again)


def test_only_the_newest_are_kept():
    many = tuple(listing(number, number) for number in range(RESULTS_KEPT + 3))
    assert merged_listings(many[3:], many[:3]) == many[3:]


def test_only_a_daily_bake_played_again_move_for_move_is_another_game():
    game = game_at(MID_GAME, score=100, turn=5)
    usual, daily = Opening("classic", 1), Opening("", 1, day=date(2027, 1, 1))
    assert mark_of(usual, game) == mark_of(usual, game._replace(turn=9))
    assert mark_of(usual, game) != mark_of(usual, game._replace(score=104))
    assert mark_of(daily, game) != mark_of(daily, game._replace(turn=9))
