"""The coach in a game: turning it on and off, its notes, its verdict and its rosettes."""

import json

import pytest

from game.coach.home import HOMES
from game.coach.plan import HABITS, PLAN, best_moves, up_to
from game.coach.training import Tally
from game.domain.notation import parse_board
from game.saves.save import Save
from tests.play.coached import IN_CORNER, LAST_MOVE, ROW_AT_STAKE, WELL_KEPT, coached
from tests.support.page import Page
from tests.support.saves import ABOUT_TO_WIN, COOKIE, opened, session_with
from tests.support.visitor import Visitor

NOTE = "Try Undo."


def tally_of(visitor, key="classic"):
    return Save(opened(visitor.cookie)).game(key).tally


def lost(address="/"):
    visitor = Visitor(address, session_with())
    while visitor.status != "over":
        visitor.move("LDRU" * 8)
    return visitor


def rosettes_of(visitor):
    return Page(visitor.client.get("/bakery/")).values("data-rosette")


def test_it_is_off_until_asked_for_and_then_on_in_every_editions_4_by_4_game():
    visitor = Visitor(session=session_with(IN_CORNER)).move("R")
    assert ("coach" in visitor.state, NOTE in visitor.text) == (False, False)
    board, turn = visitor.board, visitor.turn
    visitor.act("coach", habit="row", home=3, turn=None)
    assert (visitor.coach, visitor.home, visitor.board, visitor.turn) == ("row", 3, board, turn)
    assert HABITS["row"].rule in visitor.text
    assert visitor.open("/halloween/").coach == "row"
    assert "coach" not in visitor.act("new", size=5).state
    assert visitor.act("new", size=4).act("coach", habit="corner").home == 3
    assert "coach" not in visitor.act("coach", habit="").open("/").state


@pytest.mark.parametrize(
    "address", ["/daily/", "/challenge/?word=7", f"/practice/?board={IN_CORNER}"]
)
def test_it_never_joins_the_daily_bake_a_challenge_or_practice(address):
    visitor = Visitor(address, coached(IN_CORNER)).move("RULD")
    assert not {"coach", "broke"} & set(visitor.state)
    assert visitor.send("coach", habit="corner").status_code == 400


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({}, "habit"), ({"habit": "luck"}, "habit"), ({"habit": "row", "home": 8}, "home")],
)
def test_a_wrong_field_is_named_and_changes_nothing(fields, cause):
    visitor = Visitor(session=coached(IN_CORNER))
    cookie, response = visitor.cookie, visitor.send("coach", **fields)
    assert (response.status_code, response.text.startswith(cause)) == (400, True)
    assert visitor.cookie == cookie


@pytest.mark.parametrize(
    ("position", "habit", "move", "broken"),
    [
        (IN_CORNER, "corner", "R", "corner"),
        (IN_CORNER, "alike", "R", "corner"),
        (IN_CORNER, "alike", "L", None),
        (ROW_AT_STAKE, "row", "D", "row"),
        (ROW_AT_STAKE, "corner", "D", None),
    ],
)
def test_a_note_follows_a_move_that_breaks_the_habit_or_an_earlier_one(
    position, habit, move, broken
):
    visitor = Visitor(session=coached(position, habit)).move(move)
    assert (visitor.state.get("broke"), NOTE in visitor.text) == (broken, bool(broken))
    assert not broken or HABITS[broken].reminder in visitor.text


def test_undo_shows_the_better_move_until_the_next_and_the_slip_does_not_count():
    visitor = Visitor(session=coached(IN_CORNER)).move("R").act("undo")
    assert (visitor.board, visitor.better, NOTE in visitor.text) == (IN_CORNER, "L", False)
    assert visitor.open("/").better == "L"
    assert "better" not in visitor.move("L").state
    assert tally_of(visitor)[3:6] == (1, 1, 1)
    assert "better" not in visitor.act("undo").state


def test_a_slip_that_a_quick_player_has_left_behind_is_counted_and_not_shown():
    visitor = Visitor(session=coached(IN_CORNER)).move("UD")
    assert ("broke" in visitor.state, tally_of(visitor).share) == (False, 50)


def test_a_move_that_wins_breaks_no_habit_and_the_hint_may_suggest_it():
    visitor = Visitor(session=coached(ABOUT_TO_WIN))
    assert visitor.hint().state["hint"] in "LR"
    assert ("broke" in visitor.move("L").state, tally_of(visitor).chances) == (False, 0)


def test_a_move_that_is_safer_than_the_habits_own_gets_no_note():
    # Only Left keeps the corner, and the next tile may then end the game.
    visitor = Visitor(session=coached("4,2,32,2/2,4,2,4/4,32,16,8/128,4,4,4"))
    assert "broke" not in visitor.move("R").state


def test_undo_of_many_moves_takes_back_all_that_they_counted():
    visitor = Visitor("/2048/", coached(IN_CORNER, edition="2048")).move("RLRLUD")
    assert tally_of(visitor, "2048").moves == 6
    assert tally_of(visitor.act("undo", steps=6), "2048")[3:6] == (0, 0, 0)


def test_another_corner_takes_away_a_note_that_was_about_the_old_one():
    visitor = Visitor(session=coached(IN_CORNER)).move("R").act("coach", habit="corner", home=2)
    assert ("broke" in visitor.state, NOTE in visitor.text) == (False, False)


@pytest.mark.parametrize("home", range(len(HOMES)))
def test_a_hint_never_suggests_what_the_coach_would_object_to(home):
    visitor = Visitor(session=coached(ROW_AT_STAKE, "alike", home=home))
    for _ in range(5):
        assert "broke" not in visitor.move(visitor.hint().state["hint"]).state


def test_game_over_names_the_reviews_habit_and_one_button_starts_a_coached_game():
    visitor = lost()
    review = Page(visitor.client.get("/replay/", follow=True))
    assert [visitor.habit] == review.values("data-habit")
    [start] = Page(visitor.response).find("button", id="coach-start")
    habit = visitor.habit
    visitor.open(visitor.post(start["formaction"], False).url)
    assert (visitor.coach, visitor.score, visitor.size) == (habit, 0, 4)
    assert [str(visitor.home)] == review.values("data-home")


def test_the_button_asks_before_it_replaces_a_game_and_until_then_changes_nothing():
    visitor = Visitor(session=session_with(IN_CORNER, score=100))
    visitor.submit("coach/start", habit="row", home=2)
    assert (visitor.board, "coach" in visitor.state) == (IN_CORNER, False)
    page, names = Page(visitor.response), ("habit", "home", "clears")
    answer = {name: page.find("input", name=name)[0]["value"] for name in names}
    dealt = visitor.submit("coach/start", **answer).board
    assert (visitor.coach, visitor.home, visitor.score) == ("row", 2, 0)
    assert visitor.submit("coach/start", **answer).board == dealt


@pytest.mark.parametrize("address", ["/2048/", "/"])
def test_the_button_deals_4_by_4_whatever_was_there(address):
    visitor = Visitor(address)
    if address == "/":
        visitor.act("new", size=6)
    visitor.submit("coach/start", habit="corner")
    assert (visitor.status, visitor.size, visitor.coach) == ("playing", 4, "corner")


def test_the_ending_gives_the_share_beside_last_time():
    tally = Tally("corner", moves=120, chances=39, kept=29)
    visitor = Visitor(session=coached(LAST_MOVE, tally=tally)).move("L")
    share = tally_of(visitor).share
    assert f"Kept: {share}%" in visitor.text
    assert rosettes_of(visitor) == []
    visitor.act("new")
    while visitor.status != "over":
        visitor.move("LDRU" * 8)
    assert f"Kept: {tally_of(visitor).share}% · last time: {share}%" in visitor.text


@pytest.mark.parametrize(
    ("moves", "chances", "kept", "earns"),
    [(100, 10, 9, True), (99, 10, 10, False), (100, 9, 9, False), (300, 199, 179, False)],
)
def test_a_rosette_takes_100_moves_ten_chances_and_nine_in_ten(moves, chances, kept, earns):
    assert Tally("row", moves=moves, chances=chances, kept=kept).earns_rosette is earns


def test_a_rosette_goes_to_the_bakery_once_and_the_next_habit_is_offered():
    visitor = Visitor(session=coached(LAST_MOVE, tally=WELL_KEPT)).move("L")
    assert ("Rosette: Pick a corner" in visitor.text, visitor.offer) == (True, "row")
    assert rosettes_of(visitor.act("undo").move("L")) == ["corner"]
    assert visitor.open("/bakery/").offer == "row"


def test_a_win_gets_its_rosette_at_once_and_the_next_game_offers_the_next_habit():
    visitor = Visitor(session=coached(ABOUT_TO_WIN, tally=WELL_KEPT)).move("L")
    assert "Rosette: Pick a corner" in visitor.text
    assert (rosettes_of(visitor), visitor.act("new").offer) == (["corner"], "row")
    assert "Rosette" not in visitor.move().text


def test_moves_made_with_the_coach_off_do_not_count():
    visitor = Visitor(session=coached(IN_CORNER)).move("L").act("coach", habit="").move("RU")
    assert tally_of(visitor).moves == 1


def test_a_first_time_players_bakery_has_no_rosettes():
    assert "Rosettes" not in lost().open("/bakery/").text


def test_the_coach_travels_in_the_file_and_a_restore_keeps_every_rosette():
    here = Visitor(session=coached(IN_CORNER, "row", home=1, rosettes=frozenset(["corner"])))
    there = Visitor(session=coached(IN_CORNER, "", rosettes=frozenset(["alike"])))
    there.act("coach", habit="two-moves", home=5).move("R")
    here.restore(there.download()).open("/")
    assert (here.coach, here.home, tally_of(here)) == ("two-moves", 5, tally_of(there))
    assert rosettes_of(here) == ["corner", "alike"]


@pytest.mark.parametrize(
    "damage", [{"habit": "luck"}, {"home": 8}, {"rosettes": [""]}, {"shares": {"row": 101}}]
)
def test_a_file_with_a_wrong_value_is_refused_by_name(damage):
    visitor = Visitor(session=coached(IN_CORNER))
    file = json.loads(visitor.download())
    file["coach"] |= damage
    response = visitor.upload(json.dumps(file))
    assert (response.status_code, next(iter(damage)) in response.text) == (400, True)


def test_each_habit_has_its_own_number_and_rosette(client):
    assert sorted(habit.number for habit in PLAN) == list(range(1, len(PLAN) + 1))
    page = Page(Visitor("/bakery/", coached(IN_CORNER)).response)
    pictures = {image["src"] for image in page.find("img", **{"class": "rosette"})}
    assert [client.get(picture).status_code for picture in pictures] == [200] * len(PLAN)


def test_a_player_who_keeps_the_habit_is_never_interrupted():
    visitor = Visitor(session=coached(IN_CORNER, "way-out", home=6))
    while moves := best_moves(parse_board(visitor.board), up_to(HABITS["way-out"]), HOMES[6]):
        assert "broke" not in visitor.move(moves[-1].value).state


def test_after_undo_the_hint_is_the_notes_better_move():
    visitor = Visitor(session=coached("8,4,2,0/2,4,8,2/8,64,8,4/64,16,2,16", "row"))
    better = visitor.move("U").act("undo").better
    assert visitor.hint().state["hint"] == better


def test_a_lessons_button_leaves_a_coached_player_in_their_own_corner():
    visitor = Visitor(session=coached(IN_CORNER, home=6, score=0))
    assert visitor.submit("coach/start", habit="row", home=0).home == 6


def test_a_page_whose_save_is_gone_is_told_so_and_shown_no_coach():
    visitor = lost()
    del visitor.client.cookies[COOKIE]
    visitor.act("coach/start", habit="row")
    assert ("coach" in visitor.state, "missing or blocked" in visitor.text) == (False, True)
