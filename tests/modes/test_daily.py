from datetime import UTC, datetime

import pytest
from django.utils import timezone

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
    assert "Streak: 0 days" in visitor.text
    for day, streak in [(1, "1 day"), (1, "1 day"), (2, "2 days"), (4, "1 day")]:
        turn_to(day)
        assert f"Streak: {streak} " in visitor.open("/daily/").act("new").move().text


def test_a_game_under_way_at_midnight_is_finished_for_the_day_it_began(turn_to):
    visitor = Visitor("/daily/").move()
    board = visitor.board
    turn_to(2)
    assert visitor.open("/daily/").board == board
    assert "New game deals today's" in visitor.text
    assert "daily bake, 1 January 2027" in finish(visitor).text
    assert "Streak: 1 day " in visitor.text
    assert visitor.act("undo").status == "playing"
    assert (visitor.act("new").board, visitor.best) == (Visitor("/daily/").board, 0)
    assert "Streak: 2 days" in visitor.move().text


def test_the_first_move_after_midnight_is_made_on_the_board_that_was_shown(turn_to):
    expected, late = Visitor("/daily/").move("LD").board, Visitor("/daily/")
    turn_to(2)
    assert late.move("LD").board == expected


def test_a_finished_bake_stays_for_its_day_and_then_gives_way(turn_to):
    visitor = finish(Visitor("/daily/"))
    assert visitor.open("/daily/").status == "over"
    turn_to(2)
    assert (visitor.submit("numbers", show="1").status, visitor.open("/daily/").score) == (
        "over",
        0,
    )
    assert visitor.move().undo == 1


def test_the_text_to_share_is_in_the_page():
    visitor = Visitor("/daily/").move("LDRD" * 3).open("/daily/")
    assert f"1 January 2027 Score: {visitor.score} Biggest cupcake: " in visitor.text
    assert "http://testserver/daily/" in visitor.text
