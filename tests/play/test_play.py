"""The public surface of a game, as htmx uses it."""

import re

import pytest

from game import coach
from game.domain.game import play
from game.domain.notation import parse_board
from game.saves.save import Save
from tests.support.saves import (
    ABOUT_TO_LOSE,
    ABOUT_TO_WIN,
    ABOUT_TO_WIN_AND_LOSE,
    COOKIE,
    MID_GAME,
    opened,
    session_with,
)
from tests.support.visitor import Visitor

PAIRS = "2,2,0,0/4,4,0,0/8,8,0,0/0,0,0,0"


def at(position, **fields):
    return Visitor(session=session_with(position, **fields))


def coachs_moves(game):
    letters = ""
    while len(letters) < 32 and game.status == "playing":
        direction = coach.suggest(game.board).direction
        game, letters = play(game, [direction]).game, letters + direction
    return letters


def test_a_whole_game_from_the_deal_through_the_win_to_game_over():
    visitor = Visitor(session=session_with())
    assert len(parse_board(visitor.board).filled_squares) == 2
    visitor.move()
    while visitor.status == "playing":
        visitor.move(coachs_moves(Save(opened(visitor.cookie)).game("classic").game))
    assert visitor.status == "won"
    assert visitor.act("keep-going").speech.startswith("Play on.")
    while visitor.status == "playing":
        visitor.move("LURD" * 8)
    assert (visitor.status, "Game over" in visitor.text) == ("over", True)
    final = visitor.score
    assert visitor.best == final > 18_000
    visitor.act("new")
    assert (visitor.status, visitor.score, visitor.best, visitor.undo) == ("playing", 0, final, 0)


def test_a_look_never_writes_and_a_move_is_kept_for_400_days():
    visitor = Visitor()
    opening = visitor.board
    assert COOKIE not in visitor.open("/").response.cookies
    assert visitor.board == opening
    assert visitor.response["Cache-Control"] == "no-store"
    assert visitor.move().response.cookies[COOKIE]["max-age"] == 400 * 24 * 60 * 60
    assert "<html" not in visitor.response.text
    assert visitor.board == Visitor(cookie=visitor.cookie).board != opening


def test_players_get_deals_of_their_own_and_so_does_each_new_game():
    assert len({Visitor().board for _ in range(6)}) > 1
    visitor = Visitor(session=session_with())
    assert len({visitor.act("new").board for _ in range(6)}) > 3


@pytest.mark.parametrize(
    ("action", "fields"), [("move", {"moves": "LU"}), ("undo", {}), ("keep-going", {})]
)
def test_what_is_not_possible_answers_with_the_board_and_writes_nothing(action, fields):
    visitor = at("2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0").act(action, **fields)
    assert (visitor.turn, COOKIE in visitor.response.cookies) == (0, False)


@pytest.mark.parametrize("action", ["move", "undo", "new", "keep-going"])
def test_a_stale_turn_changes_nothing_and_says_so(action):
    visitor = at(ABOUT_TO_WIN).move("L")
    before = visitor.cookie, visitor.board
    visitor.act(action, turn=0, moves="R")
    assert (visitor.cookie, visitor.board) == before
    assert "already moved on" in visitor.text
    assert visitor.response["Cupcakes-Reply"] == "stale"


def test_a_move_from_a_page_whose_save_is_gone_is_not_played_on_another_board():
    visitor = Visitor()
    del visitor.client.cookies[COOKIE]
    visitor.move("LURD")
    assert (visitor.turn, "missing or blocked" in visitor.text) == (0, True)
    assert visitor.move().turn == 1


def test_a_batch_equals_its_moves_sent_one_at_a_time():
    single = at(MID_GAME)
    for letter in "LLDRUULDR":
        single.move(letter)
    batched, one_by_one = opened(at(MID_GAME).move("LLDRUULDR").cookie), opened(single.cookie)
    # A past game holds the time at which it ended.
    assert batched | {"past": None} == one_by_one | {"past": None}


def test_the_reply_tells_what_happened():
    visitor = at("0,4,4,0/0,0,0,0/0,0,0,0/0,0,0,0", score=20).move("L")
    row, column = divmod(parse_board(visitor.board).filled_squares[1], 4)
    assert re.fullmatch(
        r"Left\. Merged into Lemon 8\. New (Vanilla 2|Strawberry 4) "
        rf"in row {row + 1}, column {column + 1}\. Score 28\.",
        visitor.speech,
    )


def test_the_win_waits_across_a_reload_and_comes_once():
    visitor = at(ABOUT_TO_WIN).move("LRDU")
    assert "You win! Christmas Cupcake 2048." in visitor.speech
    assert (visitor.open("/").status, visitor.move("R").turn) == ("won", 1)
    assert "Keep going Replay Share Undo New game" in visitor.text
    assert visitor.act("undo").board == ABOUT_TO_WIN
    assert visitor.open("/").move("L").status == "playing"


def test_the_last_move_already_says_game_over_and_undo_still_works():
    visitor = at(ABOUT_TO_LOSE, score=9000).move("L")
    assert (visitor.status, "Unicorn" in visitor.text) == ("over", True)
    assert visitor.speech.endswith("Game over.")
    assert (visitor.act("undo").board, visitor.status) == (ABOUT_TO_LOSE, "playing")


def test_one_message_says_both_win_and_game_over():
    visitor = at(ABOUT_TO_WIN_AND_LOSE).move("L")
    assert visitor.status == "over"
    assert re.search(r"You win.*game over.*Christmas Cupcake", visitor.text, re.IGNORECASE)
    assert "Keep going" not in visitor.text


def test_undo_survives_a_reload_and_brings_no_luckier_tile():
    visitor = at(PAIRS)
    moved = visitor.move("L").board
    assert visitor.open("/").act("undo").board == PAIRS
    assert (visitor.score, visitor.best) == (0, 28)
    assert visitor.move("L").board == moved


def test_a_new_record_is_announced_once_in_a_game():
    visitor = at(PAIRS, best=10)
    assert "New record" in visitor.move("L").text
    visitor.act("undo")
    while visitor.score <= 28:
        assert "New record" not in visitor.move().text


def test_a_first_game_has_no_record_to_beat():
    visitor = at(PAIRS)
    while visitor.score < 60:
        assert "New record" not in visitor.move().text


def test_a_cupcake_is_named_the_first_time_it_is_baked():
    visitor = at(PAIRS)
    assert "First bake: Red Velvet" in visitor.move("L").text
    assert "First bake" not in visitor.act("undo").move("L").text


def test_numbers_starts_off_and_one_choice_covers_the_cupcake_editions():
    visitor = Visitor()
    assert not visitor.shows_numbers
    assert visitor.act("numbers", show="1", turn=None).turn == 0
    assert visitor.open("/halloween/").shows_numbers
    assert not visitor.act("numbers", show="0").open("/").shows_numbers


def test_the_size_stays_until_another_is_named_and_each_has_its_own_best():
    visitor = at(MID_GAME, score=2000)
    assert (visitor.act("new", size=6).size, visitor.best) == (6, 0)
    best = visitor.move("LDRD" * 4).best
    assert (visitor.act("new").size, visitor.best) == (6, best)
    assert (visitor.act("new", size=4).size, visitor.best) == (4, 2000)
    assert 0 < best < 2000


def test_on_three_by_three_the_256_wins_and_the_page_says_so():
    visitor = at("128,128,0/0,0,0/0,0,2")
    assert "the goal is: Cookies and Cream 256" in visitor.text
    assert visitor.move("L").status == "won"
    assert visitor.act("new", size=4).size == 4
    assert "the goal is" not in visitor.text


def test_a_first_sight_of_the_tiles_that_chance_deals_is_no_first_bake():
    visitor = at("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0").move("L")
    assert visitor.response.context["scene"].first_baked == ()


def test_undoing_the_winning_move_takes_the_prize_back():
    visitor = at(ABOUT_TO_WIN).move("L")
    assert visitor.response.context["scene"].game.has_prize
    assert not visitor.act("undo").response.context["scene"].game.has_prize
