import json
import re
from datetime import UTC, datetime

from django.utils import timezone

from tests.support.page import Page
from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, COOKIE, MID_GAME, session_with
from tests.support.visitor import Visitor


def marked(visitor, name):
    return re.findall(rf'data-{name}="([^"]*)"', visitor.response.text)


def test_a_first_look_offers_every_edition_and_writes_no_save():
    visitor = Visitor("/bakery/")
    assert (marked(visitor, "shelf"), visitor.cookie) == ([], None)
    assert json.loads(visitor.download())["games"] == {}
    assert "Classic Christmas Halloween Plain 2048" in visitor.text.split("waiting")[1]


def test_a_shelf_shows_what_was_baked_and_counts_nothing_twice():
    session = session_with(ABOUT_TO_WIN, "halloween", started=False)
    del session["record:halloween"]
    visitor = Visitor("/halloween/", session).move("L").act("undo").move("L")
    visitor.act("new").act("new", size=3).open("/bakery/")
    assert marked(visitor, "shelf") == ["halloween"]
    assert "Games played1 Games won1 Best on 4×42048" in visitor.text
    assert ("Halloween 11 of 12" in visitor.text, "Not played yet (3)" in visitor.text) == (1, 1)


def test_plain_2048_has_figures_and_no_shelf_of_question_marks():
    visitor = Visitor("/bakery/", session_with(MID_GAME, "2048"))
    assert ("Biggest tile256" in visitor.text, "not made" in visitor.response.text) == (True, False)


def test_the_daily_bake_has_totals_of_its_own():
    visitor = Visitor("/daily/?today=2026-01-01").move("LDRD" * 8)
    best, top = visitor.score, max(map(int, re.findall(r"\d+", visitor.board)))
    assert marked(visitor.open("/bakery/"), "shelf") == []
    assert f"Biggest tile{top} Games played1 Games won0 Best on 4×4{best}" in visitor.text


def test_the_chart_has_the_newest_first_and_bars_in_proportion():
    text = Visitor("/2048/", session_with(ABOUT_TO_LOSE, "2048", score=500)).move("L").download()
    visitor = Visitor(session=session_with(ABOUT_TO_LOSE, score=1000)).move("L")
    visitor.restore(text).open("/bakery/")
    assert marked(visitor, "result") == ["1000", "500"]
    assert re.findall(r'height="(\d+)%"', visitor.response.text) == ["68", "34"]


def test_every_game_in_the_save_is_linked_once_with_the_best_first():
    visitor = Visitor(session=session_with(ABOUT_TO_LOSE, score=900)).move("L")
    others = ("/halloween/", "/daily/", f"/practice/?board={MID_GAME}", "/challenge/?word=tiger")
    boards = [visitor.board, *[visitor.open(address).move("LDRD").board for address in others]]
    for _ in ("while it is on its board", "and after New game"):
        page = visitor.open("/bakery/").response.text
        assert (marked(visitor, "position"), "tiger" in page) == (boards, True)
        assert page.count('class="gap"') == ",".join(boards).replace("/", ",").split(",").count("0")
        best, bar, *links = re.findall(r'href="(/game/[^"]+)"', page)
        assert ([visitor.open(link).board for link in (best, *links)], bar) == (boards, best)
        visitor.open("/").act("new")


def test_a_daily_bake_is_marked_among_the_results():
    visitor = Visitor(session=session_with(ABOUT_TO_LOSE)).move("L").open("/daily/")
    while visitor.status != "over":
        visitor.move("LURD" * 8)
    score, page = visitor.score, Page(visitor.open("/bakery/").response)
    marks = [
        (one["data-result"], "data-daily" in one) for one in page.find("li") if "data-result" in one
    ]
    assert marks == [(str(score), True), ("0", False)]


def test_the_calendar_has_the_days_played_and_a_broken_streak_is_over(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 5, 3, tzinfo=UTC))
    visitor = Visitor("/daily/")
    days = ["2026-10-01", "2027-01-02", "2027-01-03"]
    for day in days:
        visitor.move(today=day, day=None, moves="LURD")
    assert (marked(visitor.open("/bakery/"), "baked"), visitor.streak) == (days[1:], 0)
    assert visitor.open("/bakery/?today=2027-01-04").streak == 2
    assert re.findall(r"</span><small>(\d+)</small>", visitor.response.text) == ["2", "3"]


def test_erasing_asks_first_and_then_leaves_nothing():
    visitor = Visitor(session=session_with(MID_GAME, score=100))
    visitor.post("/display/", htmx=False, scheme="dark")
    question = visitor.upload(visitor.download())
    assert "Erase your data?" in visitor.open("/bakery/erase/").text
    assert COOKIE not in visitor.post("/bakery/erase/", htmx=False).cookies
    visitor.open(visitor.post("/bakery/erase/", htmx=False, confirmed="1").url)
    assert marked(visitor, "done") == ["erased"]
    assert visitor.accept(question).status_code == 400
    assert [name for name, one in visitor.client.cookies.items() if one.value] == ["cupcakes_csrf"]


def test_a_banner_shows_once_and_never_from_a_bookmark():
    visitor = Visitor(session=session_with(MID_GAME))
    assert marked(visitor.restore(visitor.download()).open("/bakery/"), "done") == ["restored"]
    for address in ("/bakery/", "/bakery/?done=erased"):
        assert marked(visitor.open(address), "done") == []


def test_a_player_of_challenges_alone_sees_their_game_and_is_not_told_to_begin():
    text = Visitor("/challenge/?word=tiger").move("LDRU" * 3).open("/bakery/").text
    assert "Pick a game to begin" not in text
    assert text.index("Your best game") < text.index("Not played yet")
