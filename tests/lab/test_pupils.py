"""Small versions of `make bench ARGS=habit`."""

from functools import partial
from itertools import count, islice

import pytest

from game.coach.evidence import clearest_example
from game.coach.habits.corner import CORNER
from game.coach.habits.row import ROW
from game.coach.habits.two_moves import TWO_MOVES
from game.coach.home import HOMES
from game.coach.lapses import conduct_of, habit_to_work_on
from game.coach.likely_home import likely_home
from game.coach.plan import PLAN, best_moves, up_to
from game.coach.squares import CORNERS
from game.domain.board import slide
from lab import players
from lab.games import steps
from lab.pupils import (
    SLIPS,
    all_but,
    beginner,
    habit_named,
    habits_named,
    lost_game,
    lost_games,
)


def first_lost(player):
    return next(filter(None, (lost_game(player, seed) for seed in count())))


def example_from(game):
    home, breaks, missing = conduct_of([step.board for step in game], [s.direction for s in game])
    return clearest_example(missing, home, breaks)


@pytest.mark.parametrize(("how_many", "games"), [(1, 16), (2, 16), (3, 8), (4, 2)])
def test_a_player_with_the_first_habits_is_told_of_a_later_one(how_many, games):
    recordings = islice(lost_games(partial(beginner, PLAN[:how_many]), first_seed=1), games)
    # In one game in a hundred the biggest tile never comes within reach of the player's corner.
    wrong = sum(habit_to_work_on(each).habit in PLAN[:how_many] for each in recordings)
    assert wrong <= (how_many == 1)


@pytest.mark.parametrize("lacking", [*PLAN, None], ids=lambda habit: habit and habit.id)
def test_a_player_who_slips_is_told_of_the_one_habit_that_it_lacks(lacking):
    assert list(islice(habits_named(lacking, SLIPS, first_seed=1), 3)) == [lacking] * 3


@pytest.mark.parametrize("home", HOMES)
def test_the_players_own_corner_and_edge_are_found(home):
    game = islice(steps(players.following(PLAN, home), seed=1), 150)
    assert likely_home([step[:2] for step in game]) == home


def test_a_player_who_moves_to_another_corner_has_broken_no_habit():
    stays = [
        islice(steps(players.following(PLAN, HOMES[at]), at + 1), 100, 400 - 10 * at)
        for at in (0, 6)
    ]
    assert habit_named([step for stay in stays for step in stay]) is None


@pytest.mark.parametrize("lacking", PLAN[1:], ids=lambda habit: habit.id)
def test_the_example_is_a_move_of_the_game_that_broke_the_habit_and_none_above(lacking):
    game = first_lost(players.following(all_but(lacking), HOMES[3]))
    lapse = example_from(game)
    assert (lapse.habit, lapse.board, lapse.played) == (lacking, *game[lapse.step][:2])
    assert lapse.played in best_moves(lapse.board, up_to(lacking)[:-1], lapse.home)
    kept = best_moves(lapse.board, up_to(lacking), lapse.home)
    assert lapse.better in kept
    assert lapse.played not in kept
    assert lapse.marked


def test_a_random_player_hears_of_the_corner_first():
    assert habit_named(first_lost(players.random_moves)) is CORNER


def test_of_two_missing_habits_the_one_that_adds_more_is_named():
    assert habit_named(first_lost(players.following([CORNER, ROW]))) is TWO_MOVES


def test_a_beginner_is_shown_a_move_that_leaves_a_big_tile_in_no_corner():
    games = [lost_game(players.random_moves, seed) for seed in range(30)]
    lapses = [example_from(game) for game in games]
    after = [slide(one.board, one.played).board for one in lapses if one.habit is CORNER]
    assert len(after) > 20
    assert not [one for one in after if one.top_tile in [one.cells[at] for at in CORNERS]]
    assert all(one.top_tile >= 16 for one in after)
    assert sum(not one.is_from_tip for one in lapses) >= 10
