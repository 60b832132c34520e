"""Try from here: a board of a linked game, played again against what really happened."""

import json
from datetime import date
from itertools import islice

import pytest

from game.coach.home import HOMES
from game.coach.plan import PLAN, best_moves, up_to
from game.domain.board import Direction, legal_directions
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.links.games import code_of
from game.play.modes.retry import retry_link
from game.saves.saved_game import SavedGame
from lab.games import steps
from lab.players import following
from lab.pupils import recording_of
from tests.support.page import Page
from tests.support.recordings import played
from tests.support.saves import session_holding
from tests.support.visitor import Visitor

RECORDING, GAMES = played(Opening("halloween", 1))
CODE, END = code_of(RECORDING), GAMES[-1]
AT = END.moves - 12
START = GAMES[AT]
BEATEN = "You beat the real game!"


def links(visitor):
    return Page(visitor.response).values("href")


def test_it_opens_the_board_with_its_score_the_score_to_beat_and_a_way_back():
    visitor = Visitor(retry_link(CODE, AT))
    assert (visitor.board, visitor.score) == (str(START.board), START.score)
    assert (visitor.edition, visitor.undo, visitor.cookie) == ("halloween", 0, None)
    assert f"To beat {END.score}" in visitor.text.replace(",", "")
    assert f"/game/{CODE}/?at={AT}#watch" in links(visitor.move())


def test_the_same_moves_end_as_the_real_game_did_and_bake_nothing():
    assert START.board.top_tile == END.board.top_tile
    visitor = Visitor(retry_link(CODE, AT)).move(RECORDING.letters[AT:])
    assert (visitor.board, visitor.score, visitor.status) == (str(END.board), END.score, "over")
    assert f"The real game: {END.score} points" in visitor.text.replace(",", "")
    assert ("You baked" in visitor.text, BEATEN in visitor.text) == (False, False)
    visitor.act("new")
    assert (visitor.board, visitor.score) == (str(START.board), START.score)


def test_a_tile_that_the_second_try_made_is_baked():
    visitor = Visitor(retry_link(CODE, 0))
    for letter in RECORDING.letters:
        visitor.move(letter)
    assert "You baked" in visitor.text


@pytest.mark.parametrize("better", legal_directions(START.board))
def test_the_better_move_is_named_and_hinted(better):
    visitor = Visitor(retry_link(CODE, AT, better=better))
    assert f"The better move here: {better.name.title()}" in visitor.text
    assert f"/game/{CODE}/?at={AT}#watch" in links(visitor)
    assert visitor.hint().state["hint"] == better
    assert "better move" not in visitor.move(better).text


@pytest.mark.parametrize("home", [0, 3, 6])
@pytest.mark.parametrize("habit", PLAN, ids=lambda habit: habit.id)
def test_a_habit_is_tried_in_the_players_own_corner_and_hints_keep_it(habit, home):
    game = list(islice(steps(following(PLAN, HOMES[home]), seed=2), 60))
    code = code_of(recording_of(game, seed=2))
    visitor = Visitor(retry_link(code, 30, habit=habit.id, home=home))
    assert habit.rule in visitor.text
    assert f"/game/{code}/#review" in links(visitor)
    for left in (3, 2, 1):
        assert f"Moves left {left}" in visitor.text
        hint = visitor.hint().state["hint"]
        assert f"keeps the habit “{habit.name}”" in visitor.text
        assert hint in best_moves(parse_board(visitor.board), up_to(habit), HOMES[home])
        visitor.move(hint)
    assert "You did it!" in visitor.text
    assert f"habit={habit.id}&amp;home={home}#game" in visitor.response.text
    assert f"To beat {sum(step.points for step in game)}" in visitor.text.replace(",", "")


def test_passing_the_real_score_is_told_with_that_move():
    visitor = Visitor(retry_link(CODE, AT))
    while visitor.score <= END.score:
        assert BEATEN not in visitor.text
        visitor.move(visitor.hint().state["hint"])
    assert BEATEN in visitor.text


def test_without_javascript_every_step_keeps_the_task_and_the_game():
    visitor = Visitor(retry_link(CODE, AT, better=Direction(RECORDING.letters[AT]), review=1))
    for letter in RECORDING.letters[AT : AT + 2]:
        visitor.submit("move", moves=letter)
    assert visitor.submit("undo").board == str(GAMES[AT + 1].board)
    assert f"/game/{CODE}/review/#turning-points" in links(visitor)
    assert visitor.open(retry_link(CODE, AT)).board == str(START.board)


def test_the_saved_try_keeps_its_score_without_the_link_and_through_a_save_file():
    visitor = Visitor(retry_link(CODE, AT)).move(RECORDING.letters[AT : AT + 3])
    other = Visitor().restore(visitor.download()).open("/practice/")
    assert (other.board, other.score) == (visitor.board, GAMES[AT + 3].score)
    assert f"To beat {END.score}" in other.text.replace(",", "")
    assert f"/game/{CODE}/?at={AT}#watch" in links(other)
    assert other.act("new").score == START.score


def position_link(visitor):
    return next(link for link in links(visitor) if link.startswith("/practice/?board="))


def test_a_reopened_lesson_keeps_its_habit_and_its_link_gives_a_friend_the_same_tiles():
    visitor = Visitor(retry_link(CODE, 30, habit="row", home=3))
    move = visitor.hint().state["hint"]
    board = visitor.move(move).board
    assert (visitor.open("/practice/").home, "Moves left 2" in visitor.text) == (3, True)
    assert f"/game/{CODE}/#review" in links(visitor)
    assert Visitor(position_link(visitor)).move(move).board == board


def test_the_positions_own_link_does_not_resume_a_second_try_from_that_board():
    visitor = Visitor(retry_link(CODE, AT)).move(RECORDING.letters[AT])
    visitor.open(f"/practice/?board={START.board}&edition=halloween")
    assert (visitor.board, visitor.score) == (str(START.board), 0)


@pytest.mark.parametrize("at", [0, 100, 1400])
@pytest.mark.parametrize("is_own", [True, False])
def test_a_try_from_a_long_game_keeps_its_task_in_a_small_cookie(at, is_own):
    recording, games = played(Opening("classic", 4, 6), 1500)
    own = session_holding(SavedGame(games[-1]._replace(history=()), recording))
    visitor = Visitor(retry_link(code_of(recording), at), own if is_own else None)
    visitor.move(recording.letters[at]).open("/practice/")
    assert len(code_of(recording)) > 500
    assert is_own or len(visitor.cookie) < 600
    assert f"To beat {games[-1].score}" in visitor.text.replace(",", "")
    [way_back] = {link for link in links(visitor) if link.endswith("#watch")}
    assert (code_of(recording) in way_back) is is_own
    assert Visitor(way_back).board == str(games[at].board)
    friend = Visitor(position_link(visitor)).move(recording.letters[at])
    assert friend.board == str(games[at + 1].board)
    assert f"To beat {games[-1].score}" in friend.text.replace(",", "")


@pytest.mark.parametrize("fields", ["from=junk&at=3", "at=3", f"from={CODE}&at=1", f"from={CODE}"])
def test_a_try_whose_link_was_changed_in_the_save_file_goes_on_without_its_task(fields):
    visitor = Visitor(retry_link(CODE, AT)).move(RECORDING.letters[AT])
    file = json.loads(visitor.download())
    file["games"]["practice"]["retry"] = fields
    other = Visitor().restore(json.dumps(file)).open("/practice/")
    assert (other.board, "To beat" in other.text) == (visitor.board, False)


@pytest.mark.parametrize(
    "opening",
    [
        Opening("", 2, day=date(2026, 5, 1)),
        Opening("easter", 3, 3),
        Opening("2048", 4, 5),
        Opening("classic", 5, 4, parse_board("262144,2,2,0/0,0,0,0/0,0,0,0/0,0,0,0")),
    ],
)
@pytest.mark.parametrize("at", [0, 4, 8])
def test_any_board_of_any_game_opens_plays_on_and_has_a_replay(opening, at):
    recording, games = played(opening, 9)
    visitor = Visitor(retry_link(code_of(recording), at)).move(recording.letters[at])
    assert (visitor.board, visitor.score) == (str(games[at + 1].board), games[at + 1].score)
    assert visitor.client.get("/practice/replay/", visitor.hidden, follow=True).status_code == 200


def test_where_the_real_game_stopped_there_is_no_score_to_beat():
    visitor = Visitor(retry_link(code_of(Recording(RECORDING.opening, RECORDING.letters[:9])), 9))
    assert "real game" not in visitor.move("LDRU").text


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (retry_link(CODE, END.moves + 1), f"has no move {END.moves + 1}"),
        (retry_link(CODE[:-9], 1), "cut short"),
        (retry_link(CODE, 1, habit="<b>"), "<b>"),
        (f"/practice/?from={CODE}&at=x", "whole number"),
    ],
)
def test_a_wrong_link_names_its_cause(link, cause):
    visitor = Visitor(link)
    assert (visitor.response.status_code, cause in visitor.text) == (400, True)


@pytest.mark.parametrize("rest", [f"&amp;at={AT}&amp;fresh=1", f"&at={AT}%23game", f"&at={AT})."])
def test_a_link_opens_its_board_as_it_arrives(rest):
    assert Visitor(f"/practice/?from={CODE}{rest}").board == str(START.board)


def test_a_position_copied_out_of_html_keeps_its_edition():
    visitor = Visitor("/practice/?board=2,2,0/0,0,0/0,0,4&amp;edition=halloween")
    assert visitor.hidden["edition"] == "halloween"


def test_a_player_who_tries_again_is_not_told_how_to_slide():
    at = next(game.moves for game in GAMES[1:] if not all(map(any, game.board.rows)))
    assert "Swipe to slide" in Visitor(retry_link(CODE, 0)).text
    assert "Swipe to slide" not in Visitor(retry_link(CODE, at)).text
