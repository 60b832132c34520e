import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.domain.board import Board, Direction, slide
from game.domain.game import (
    Game,
    Outcome,
    Status,
    Win,
    deal,
    history_is_true,
    keep_going,
    play,
    set_up,
    undo,
)
from game.domain.notation import parse_board
from game.domain.rules import Rules
from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, ABOUT_TO_WIN_AND_LOSE, game_at
from tests.support.strategies import batches, directions, games, seeded


def after(game, letters):
    return play(game, map(Direction, letters)).game


@seeded
@given(games(), directions)
def test_a_move_is_a_slide_and_one_new_tile(game, direction):
    slid, moved = slide(game.board, direction), play(game, [direction]).game
    assume(slid.board != game.board)
    pairs = zip(slid.board.cells, moved.board.cells, strict=True)
    assert [pair for pair in pairs if pair[0] != pair[1]] in ([(0, 2)], [(0, 4)])
    assert (moved.score, moved.turn) == (game.score + slid.points, game.turn + 1)


def test_a_move_that_changes_nothing_is_no_move():
    game = game_at("2,4,2,0/0,0,0,0/0,0,0,0/0,0,0,0")
    outcome = play(game, [Direction.LEFT, Direction.UP])
    assert (outcome.game, outcome.moves) == (game, ())


@seeded
@given(games(), batches)
def test_a_batch_equals_its_moves_one_at_a_time(game, batch):
    outcome, single = play(game, batch), game
    for direction in batch:
        single = play(single, [direction]).game
    assert outcome.game == single
    assert sum(move.slide.points for move in outcome.moves) == single.score - game.score


@seeded
@given(games(), directions)
def test_undo_is_the_inverse_of_a_move_and_the_move_comes_out_the_same_again(game, direction):
    moved = play(game, [direction])
    assume(moved.moves)
    back = undo(moved.game)
    assert (back.game.board, back.game.score) == (game.board, game.score)
    assert back.game.turn == game.turn + 2
    assert back.undone.before == game.board
    assert play(back.game, [direction]).game.board == moved.game.board


def test_each_move_draws_its_own_tile():
    game = game_at("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2")
    assert len({after(game._replace(moves=moves), "L").board for moves in range(20)}) > 5


@pytest.mark.parametrize("depth", [0, 1, 30])
def test_undo_stops_at_the_rules_depth(depth):
    game = after(deal(Rules(undo_depth=depth), 3), "LDRD" * 12)
    moves = game.moves
    assert moves > 30
    for _ in range(40):
        game = undo(game).game
    assert game.moves == moves - depth
    assert undo(game) == Outcome(game)


def test_undo_works_even_if_no_move_explains_the_history():
    game = after(deal(Rules(), 3), "LD")
    outcome = undo(game._replace(board=parse_board(ABOUT_TO_WIN)))
    assert (outcome.game.board, outcome.undone) == (game.history[-1].board, None)


def test_a_batch_stops_at_the_win_and_moves_wait_for_keep_going():
    won = after(game_at(ABOUT_TO_WIN), "LRDU")
    assert (won.status, won.moves) == (Status.WON, 1)
    going = keep_going(won).game
    assert (going.status, going.turn, going.board) == (Status.PLAYING, won.turn + 1, won.board)
    assert after(going, "R").status is Status.PLAYING
    assert keep_going(going).game == going


def test_the_win_comes_once_even_across_undo():
    back = undo(after(game_at(ABOUT_TO_WIN), "L")).game
    assert (back.status, str(back.board)) == (Status.PLAYING, ABOUT_TO_WIN)
    again = after(back, "L")
    assert (back.has_prize, again.has_prize) == (False, True)
    assert (again.status, again.board.top_tile) == (Status.PLAYING, 2048)


def test_the_last_move_ends_the_game_and_can_be_undone():
    over = after(game_at(ABOUT_TO_LOSE, score=4), "LUDR")
    assert (over.status, over.moves) == (Status.OVER, 1)
    assert (over.is_under_way, over.has_score_to_lose) == (False, False)
    back = undo(over).game
    assert (back.status, back.is_under_way, back.has_score_to_lose) == (Status.PLAYING, True, True)


def test_a_move_can_win_and_end_the_game_and_then_there_is_no_going_on():
    game = after(game_at(ABOUT_TO_WIN_AND_LOSE), "L")
    assert (game.status, game.win) == (Status.OVER, Win.SHOWING)
    assert keep_going(game).game == game


def test_a_fresh_deal_has_nothing_to_lose():
    game = deal(Rules(), 1, turn=9)
    assert (game.turn, game.is_under_way, game.has_score_to_lose) == (9, False, False)


def test_an_empty_board_is_ready_and_takes_no_move():
    game = Game(Rules(), 0, Board.empty(4))
    assert (game.status, after(game, "LURD")) == (Status.READY, game)


@pytest.mark.parametrize(("size", "tile"), [(3, 256), (4, 2048), (5, 2048), (6, 2048)])
def test_the_winning_tile_of_each_size(size, tile):
    def merged(value):
        board = Board.empty(size).with_tile(0, value // 2).with_tile(1, value // 2)
        return after(set_up(Rules(), 1, board), "L").status

    assert (merged(tile // 2), merged(tile)) == (Status.PLAYING, Status.WON)


def test_a_position_that_holds_the_winning_tile_brings_no_win():
    game = set_up(Rules(), 1, parse_board("2048,0,0,0/1024,1024,0,0/0,0,0,0/0,0,0,0"))
    assert (game.status, after(game, "L").status) == (Status.PLAYING, Status.PLAYING)


@seeded
@given(games(), directions)
def test_a_history_is_true_only_as_it_was_played(game, direction):
    game = play(game, [direction]).game
    assume(game.history)
    assert history_is_true(game)
    assert not history_is_true(game._replace(score=game.score + 4))
    assert not history_is_true(game._replace(board=game.board.with_tile(0, 512)))


@seeded
@given(games(), st.integers(1, 32))
def test_several_steps_back_at_once_are_as_many_undos(game, steps):
    one_by_one = Outcome(game)
    for _ in range(min(steps, len(game.history))):
        one_by_one = undo(one_by_one.game)
    assert undo(game, steps) == one_by_one
