"""What the save remembers of play, beyond the board."""

from game.domain.recording import replay
from game.saves.save import Save
from tests.support.saves import (
    ABOUT_TO_LOSE,
    ABOUT_TO_WIN,
    ABOUT_TO_WIN_AND_LOSE,
    MID_GAME,
    opened,
    past_games,
    session_with,
)
from tests.support.visitor import Visitor


def save_of(visitor):
    return Save(opened(visitor.cookie))


def test_a_game_is_kept_from_its_first_move_without_those_undone():
    visitor = Visitor("/2048/", session_with()).act("new")
    boards = [visitor.board] + [visitor.move().board for _ in range(6)]
    boards[-2:] = [visitor.act("undo", steps=2).move().board]
    saved = save_of(visitor).game("2048")
    assert [str(game.board) for game in replay(saved.recording)] == boards
    assert (saved.undos, save_of(visitor.act("new")).game("2048").undos) == (2, 0)


def test_a_hint_is_counted_by_the_action_that_reports_it_for_this_turn():
    visitor = Visitor(session=session_with(MID_GAME)).move("L", hinted=0)
    visitor.move(hinted=0).move(hinted=1, turn=1).act("numbers", show="1", hinted=2).move(hinted=2)
    assert save_of(visitor).game("classic").hints == 2


def test_a_game_that_ends_twice_is_listed_once_and_outlives_new_game():
    visitor = Visitor(session=session_with(ABOUT_TO_LOSE, score=500)).move("L")
    final = visitor.act("undo").move("L").board
    [past] = past_games(visitor.act("new"))
    assert (past.mode, past.size, past.result) == ("classic", 4, (500, 1024, 1))
    assert str(past.replay.last_board) == final


def test_a_game_left_after_its_win_is_a_result_and_one_left_before_is_not():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN)).move("L").act("new").move().act("new")
    assert [past.result.top_tile for past in past_games(visitor)] == [2048]


def test_a_win_that_was_undone_is_a_result_too():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN)).move("L").act("undo").act("new")
    assert (len(past_games(visitor)), save_of(visitor).record("classic").totals.won) == (1, 1)


def test_undoing_a_win_that_ended_the_game_leaves_its_result_as_it_was():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN_AND_LOSE)).move("L").act("undo").act("new")
    assert [past.result.top_tile for past in past_games(visitor)] == [2048]


def test_practice_leaves_no_result():
    visitor = Visitor(f"/practice/?board={ABOUT_TO_LOSE}").move("L")
    assert (visitor.status, past_games(visitor)) == ("over", ())


def test_no_hint_is_counted_where_none_can_be_given():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN)).move("L").act("keep-going", hinted=1)
    assert save_of(visitor).game("classic").hints == 0


def test_new_game_does_not_make_an_older_ending_the_latest():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN_AND_LOSE)).move("L")
    visitor.open("/halloween/").act("new", size=3)
    while visitor.status != "over":
        visitor.move("LURD" * 8)
    assert past_games(visitor.open("/").act("new"))[-1].edition == "halloween"
