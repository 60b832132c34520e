from datetime import date, timedelta

from game.domain.calendar import NO_RESULT, Calendar
from game.domain.opening import Opening
from game.domain.records import Diary, Result
from game.domain.results import PastGame, merged_results, with_result
from tests.support.saves import MID_GAME, game_at

GOOD, POOR = Result(900, 128, 90), Result(40, 16, 12)


def day(number):
    return date(2027, 1, 1) + timedelta(number)


def played(*numbers):
    calendar = Calendar()
    for number in numbers:
        calendar = calendar.after(day(number), day(number), POOR)
    return calendar


def test_a_move_counts_for_its_own_day_and_its_score_for_the_day_dealt():
    calendar = Calendar().after(day(0), day(0), GOOD).after(day(1), day(0), POOR)
    assert (calendar.streak, calendar.days) == (2, {day(0), day(1)})
    assert (calendar.best_on(day(0)), calendar.best_on(day(1))) == (GOOD, NO_RESULT)
    assert calendar.after(day(1), day(1), POOR).best_on(day(1)) == POOR


def test_the_streak_outlasts_the_eight_weeks_that_are_kept():
    calendar = played(*range(70))
    assert (calendar.streak, calendar.days) == (70, set(map(day, range(14, 70))))


def test_a_day_that_arrives_late_closes_a_gap():
    assert (played(0, 1, 3).streak, played(0, 1, 3, 2).streak) == (1, 4)


def test_merging_joins_the_days_of_both():
    assert played(0, 2).merged(played(1, 3)) == played(0, 1, 2, 3)


def test_a_diary_gives_the_days_of_its_streak():
    assert Calendar.of(Diary()) == Calendar()
    assert Calendar.of(Diary(day(2), 40, 3)).days == played(0, 1, 2).days


def test_a_day_from_a_wrong_clock_becomes_today():
    healed = played(0, 1, 30).corrected(day(2), newest=day(3))
    assert (healed.days, healed.streak, healed.best) == (played(0, 1, 2).days, 3, NO_RESULT)
    assert played(0, 3).corrected(day(2), newest=day(3)) == played(0, 3)


def results(*scores):
    return tuple(PastGame("classic", 4, score, 64, 50) for score in scores)


def test_the_last_twenty_results_are_kept_and_a_game_is_among_them_once():
    assert with_result(results(*range(20)), *results(99), None) == results(*range(1, 20), 99)
    assert with_result(results(1, 2, 3), *results(9), earlier_score=2) == results(1, 3, 9)


def test_merged_results_are_in_order_and_list_nothing_twice():
    older, newer = results(1, 2, 3), results(2, 3, 4)
    assert merged_results(older, newer) == merged_results(newer, older) == results(1, 2, 3, 4)


def test_a_past_game_is_its_edition_size_score_top_tile_and_moves():
    game = game_at(MID_GAME, score=12, moves=7)
    assert PastGame.of(Opening("pets", 1), game) == ("pets", 4, 12, 256, 7)
