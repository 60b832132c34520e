"""Whatever a review's card and its lesson say is true of the game, and of the board shown."""

from itertools import count

import pytest

from game.coach import Verdict, advise
from game.coach.home import HOMES
from game.coach.lapses import habit_to_work_on
from game.coach.plan import PLAN, best_moves, up_to
from game.domain.board import Direction
from game.domain.notation import parse_board
from game.domain.recording import replay
from game.links.games import recording_in
from game.play.modes.retry import retry_link
from lab.players import following, random_moves
from lab.pupils import lost_game, recording_of
from tests.replay import tricky_games
from tests.replay.verdicts import PRAISE, Card, card_faults, card_in, lesson_faults, named_row
from tests.support.page import Page
from tests.support.recordings import address_of
from tests.support.visitor import Visitor

VERDICTS = ("kept every habit", "Slips cost")


def code_in(address):
    return address.split("/")[2]


def test_a_player_who_builds_a_row_is_told_of_a_later_habit_in_that_row(client):
    card = card_in(client.get(tricky_games.BUILDS_ITS_ROW).text)
    assert card.habit not in ("corner", "row")
    assert "Bottom left corner, bottom row" in card.text


def test_a_player_who_slips_is_shown_a_slip_of_that_game_and_no_missing_habit(client):
    address = tricky_games.SLIPS_ONE_MOVE_IN_20
    page, recording = Page(client.get(address)), recording_in(code_in(address))
    card = card_in(page.html)
    assert "Slips cost this game" in card.text
    assert "kept every habit" not in page.text
    assert not page.values("data-habit")
    assert habit_to_work_on(recording) is None
    at = int(card.text.partition("The worst slip was move ")[2].partition(".")[0]) - 1
    # By a search of every slip in this game.
    assert at + 1 == 204
    board = list(replay(recording))[at].board
    assert (card.board, card.played) == (board, recording.letters[at])
    assert card.played not in best_moves(board, PLAN)
    verdicts = {option.direction: option.verdict for option in advise(board).options}
    assert verdicts[card.played] in (Verdict.WEAK, Verdict.RISKY)
    assert Visitor(card.try_it).board == str(board)


@pytest.mark.parametrize(
    "name",
    [
        "BUILDS_ITS_ROW",
        "KEEPS_A_16_IN_ANOTHER_CORNER",
        "BIGGEST_IN_NO_CORNER",
        "LESSON_FROM_NO_CORNER",
        "CORNER_ONLY_AMONG_TWOS",
    ],
)
def test_the_card_and_its_lesson_agree_with_their_sentence(client, name):
    address = getattr(tricky_games, name)
    card = card_in(client.get(address).text)
    assert [*card_faults(card), *lesson_faults(card, seed=1)] == []
    assert habit_to_work_on(recording_in(code_in(address))).habit.id == card.habit


def test_a_game_with_no_board_that_proves_the_habit_shows_the_tips_picture_as_such(client):
    card = card_in(client.get(tricky_games.CORNER_ONLY_AMONG_TWOS).text)
    assert str(card.board) == PLAN[0].tip.position
    assert "an example from the tips" in card.text
    assert "Played" not in card.text


def test_the_checker_finds_a_card_that_pulls_the_biggest_tile_out_of_its_corner():
    board, words = parse_board(PLAN[0].tip.position), "Bottom left corner, bottom row"
    card = Card("corner", words, board, Direction.LEFT, Direction.RIGHT, "")
    assert len(list(card_faults(card))) == 2


@pytest.mark.parametrize("home", range(len(HOMES)))
def test_the_words_name_the_corner_and_row_that_are_marked(home):
    visitor = Visitor(retry_link(code_in(tricky_games.BUILDS_ITS_ROW), 9, habit="row", home=home))
    assert (visitor.home, named_row(visitor.text)) == (home, HOMES[home].row)


def test_three_moves_that_break_no_habit_earn_no_praise_with_the_biggest_tile_in_no_corner():
    code = code_in(tricky_games.LESSON_FROM_NO_CORNER)
    visitor = Visitor(retry_link(code, 60, habit="corner"))
    for _ in range(3):
        board = parse_board(visitor.board)
        visitor.move(best_moves(board, up_to(PLAN[0]))[-1])
    assert parse_board(visitor.board).cells[12] < parse_board(visitor.board).top_tile
    assert (PRAISE in visitor.text, "Win your corner back." in visitor.text) == (False, True)


def test_a_win_that_has_lost_all_but_its_last_move_is_not_judged(client):
    page = Page(client.get(f"{tricky_games.WIN_WITH_ONE_MOVE_LEFT}review/"))
    assert "The first moves of this game are lost" in page.text
    assert not any(words in page.text for words in (*VERDICTS, "What went well"))
    assert not page.values("data-habit")


@pytest.mark.parametrize("slips", [0, 1 / 20])
def test_a_plan_game_that_has_lost_its_first_moves_gets_no_verdict_on_the_whole(client, slips):
    games = ((lost_game(following(PLAN, slips=slips), seed), seed) for seed in count())
    whole = next(recording_of(game, seed) for game, seed in games if game)
    end = whole.without_first(len(whole.letters) - 120)
    for recording, is_judged in ((whole, True), (end, False)):
        text = Page(client.get(address_of(recording))).text
        assert any(words in text for words in VERDICTS) is is_judged


def test_a_careless_games_last_moves_name_a_habit_only_if_they_are_many_and_say_so(client):
    whole = recording_of(lost_game(random_moves, 1), 1)
    many, few = (whole.without_first(len(whole.letters) - moves) for moves in (60, 40))
    assert "covers only its last ones" in card_in(client.get(address_of(many)).text).text
    assert not card_in(client.get(address_of(few)).text)
