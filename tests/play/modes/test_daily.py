import re
from datetime import UTC, datetime

import pytest
from django.utils import timezone

from tests.support.page import Page
from tests.support.saves import session_with
from tests.support.visitor import Visitor


@pytest.fixture(autouse=True)
def turn_to(monkeypatch):
    def turn_to(day):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, day, 12, tzinfo=UTC))

    turn_to(1)
    return turn_to


def finish(visitor):
    while visitor.status != "over":
        visitor.move("LURD" * 8)
    return visitor


def test_everybody_on_any_server_gets_the_same_game(settings):
    one = Visitor("/daily/")
    opening, later = one.board, one.move("LDRD").board
    settings.SECRET_KEY = "the key of another server"
    other = Visitor("/daily/", session_with())
    assert (other.board, other.move("LDRD").board) == (opening, later)
    assert (other.act("new", size=6).board, other.move("LDRD").board) == (opening, later)


def test_the_players_own_date_wins_over_utc(turn_to):
    ahead = Visitor("/daily/?today=2027-01-02")
    assert "2 January 2027" in ahead.text
    assert ahead.board != Visitor("/daily/").board
    turn_to(2)
    assert ahead.board == Visitor("/daily/").board


def test_it_has_a_save_and_a_best_of_its_own():
    visitor = Visitor()
    opening = visitor.board
    best = visitor.open("/daily/").move("LDRD" * 4).score
    assert visitor.act("new").best == best > 0
    assert (visitor.open("/").board, visitor.best) == (opening, 0)


def test_the_streak_counts_days_played_in_a_row(turn_to):
    visitor = Visitor("/daily/")
    assert visitor.streak == 0
    for day, streak in [(1, 1), (1, 1), (2, 2), (4, 1)]:
        turn_to(day)
        assert visitor.open("/daily/").act("new").move().streak == streak


def test_a_few_moves_of_one_game_on_each_of_three_days_are_a_streak_of_three(turn_to):
    visitor = Visitor("/daily/")
    for day in (1, 2, 3):
        turn_to(day)
        assert (visitor.open("/daily/").move().streak, visitor.hidden["day"]) == (day, "2027-01-01")
    assert 'id="todays-bake"' in visitor.response.text
    assert visitor.submit("new", confirmed="1").hidden["day"] == "2027-01-03"
    assert 'id="todays-bake"' not in visitor.response.text


@pytest.mark.parametrize("clock", ["2028-01-01", "2027-01-03", "1970-01-01", "9999-12-31"])
def test_a_date_that_it_is_nowhere_on_earth_counts_as_utcs(turn_to, clock):
    visitor = Visitor(f"/daily/?today={clock}&day={clock}").move(today=clock)
    assert visitor.hidden["day"] == "2027-01-01"
    turn_to(2)
    assert visitor.move().streak == 2


def test_a_save_hurt_by_a_wrong_clock_heals(turn_to):
    turn_to(30)
    visitor = finish(Visitor("/daily/"))
    turn_to(1)
    assert visitor.open("/daily/").hidden["day"] == "2027-01-01"
    assert (visitor.best, visitor.move().streak) == (0, 1)
    turn_to(2)
    assert visitor.move().streak == 2


def test_moves_that_waited_for_days_count_for_the_day_they_were_made(turn_to):
    visitor = Visitor("/daily/")
    turn_to(5)
    assert (visitor.move(today="2027-01-01").turn, visitor.streak) == (1, 1)
    assert visitor.open("/daily/").streak == 0


def test_no_address_pins_the_page_to_a_day():
    visitor = Visitor("/daily/")
    assert "day=2027" not in visitor.response.text + visitor.send("undo", htmx=False).url


def test_a_game_under_way_at_midnight_is_finished_for_the_day_it_began(turn_to):
    visitor = Visitor("/daily/").move()
    board = visitor.board
    turn_to(2)
    assert visitor.open("/daily/").board == board
    assert "Daily bake · 1 January 2027" in finish(visitor).text
    assert (visitor.open("/daily/").status, visitor.streak) == ("over", 2)
    assert visitor.act("undo").status == "playing"
    assert (visitor.act("new").board, visitor.best) == (Visitor("/daily/").board, 0)


def test_the_first_move_after_midnight_is_made_on_the_board_that_was_shown(turn_to):
    expected, late = Visitor("/daily/").move("LD").board, Visitor("/daily/")
    turn_to(2)
    assert late.move("LD").board == expected


def test_a_finished_bake_stays_for_its_day_and_then_gives_way(turn_to):
    visitor = finish(Visitor("/daily/"))
    assert visitor.open("/daily/").status == "over"
    turn_to(2)
    assert visitor.open("/daily/?day=2027-01-01").status == "over"
    assert visitor.open("/daily/").score == 0
    assert visitor.move().undo == 1


def test_the_text_to_share_is_in_the_page():
    visitor = Visitor("/daily/").move("LDRD" * 3).open("/daily/")
    assert f"1 January 2027 Score: {visitor.score} Biggest cupcake: " in visitor.text
    assert "http://testserver/daily/" in visitor.text


@pytest.mark.parametrize("finished_on", [1, 2])
def test_the_text_to_share_has_the_days_best_after_new_game(turn_to, finished_on):
    visitor = Visitor("/daily/").move()
    turn_to(finished_on)
    shared = re.compile(r"1 January 2027\nScore: .*\nBiggest .*")
    best = shared.search(finish(visitor).response.text)[0]
    assert best in visitor.act("new").response.text
    assert (best in visitor.move("LURD" * 2).response.text) == (finished_on == 1)


def test_a_board_left_unplayed_for_days_gives_way_to_todays(turn_to):
    turn_to(4)
    assert Visitor("/daily/?day=2027-01-01").hidden["day"] == "2027-01-04"


def test_a_hurt_streak_heals_to_the_players_own_date(turn_to):
    turn_to(30)
    visitor = Visitor("/daily/").move()
    turn_to(2)
    assert [visitor.move(today=f"2027-01-0{day}").streak for day in (1, 2)] == [1, 2]


def test_a_move_with_the_clock_a_day_fast_costs_today_no_best():
    visitor = Visitor("/daily/")
    early = visitor.move("LDRD" * 2).score
    visitor.act("new", today="2027-01-02").move(today="2027-01-02")
    assert visitor.act("new").best == early > 0
    later = visitor.move("LDRD" * 8).score
    assert visitor.act("new").best == later > early


def test_a_bake_played_twice_move_for_move_is_listed_twice():
    visitor = finish(finish(Visitor("/daily/")).act("new"))
    assert visitor.open("/bakery/").response.text.count("data-result=") == 2


def test_the_ending_has_the_date_and_the_streak_and_says_which_bake_comes_next(turn_to):
    visitor = finish(Visitor("/daily/"))
    ending = visitor.text.split("Game over")[-1]
    assert ("1 January 2027 · Streak: 1 day" in ending, "New game" in ending) == (True, True)
    turn_to(2)
    assert "Today's bake" in visitor.open("/daily/?day=2027-01-01").text


def test_without_javascript_todays_bake_asks_before_it_replaces_a_score(turn_to):
    visitor = Visitor("/daily/").move("LDRD" * 3)
    turn_to(2)
    [button] = Page(visitor.open("/daily/").response).find(id="todays-bake")
    assert "name" not in button
    assert "ask=4" in visitor.send("new", htmx=False).url
