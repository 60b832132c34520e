from datetime import date, timedelta

import pytest

from game.domain.calendar import NO_RESULT, Calendar
from game.domain.records import Result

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


def test_a_streak_alone_gives_its_days():
    assert Calendar.of_streak(date.min, 0, 0) == Calendar()
    assert Calendar.of_streak(day(2), 3, 40).days == played(0, 1, 2).days


@pytest.mark.parametrize(("today", "streak"), [(0, 3), (1, 4), (2, 1), (-1, 3), (-9, 3)])
def test_the_streak_counts_days_in_a_row(today, streak):
    assert played(-2, -1, 0, today).streak == streak


def test_a_streak_lasts_through_the_next_day():
    assert [played(0).streak_on(day(number)) for number in range(3)] == [1, 1, 0]


@pytest.mark.parametrize(("latest", "run", "streak"), [(0, 1, 90), (2, 2, 92), (3, 2, 2)])
def test_streaks_that_touch_are_joined_however_long(latest, run, streak):
    one, other = Calendar.of_streak(day(0), 90, 0), Calendar.of_streak(day(latest), run, 0)
    assert one.merged(other).streak == other.merged(one).streak == streak


def test_a_day_from_a_wrong_clock_becomes_today():
    corrected = played(0, 1, 30).corrected(day(2), newest=day(3))
    assert (corrected.days, corrected.streak, corrected.best) == (
        played(0, 1, 2).days,
        3,
        NO_RESULT,
    )
    assert played(0, 3).corrected(day(2), newest=day(3)) == played(0, 3)
