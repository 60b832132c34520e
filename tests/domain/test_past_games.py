import random

from game.domain.board import Board
from game.domain.opening import Opening
from game.domain.past_games import (
    GAMES_KEPT,
    PastGame,
    Replay,
    averages,
    best_game,
    best_try,
    covering,
    deal_of,
    merged,
    pruned,
)
from game.domain.recording import Recording
from game.domain.records import Record, Result
from game.domain.totals import MOST_BROWSERS, Count, Totals

REPLAY = Replay(Recording(Opening("classic", 1), "LD"), Board.empty(4))


def past(mark, ended=None, score=100, size=4, **fields):
    ended = mark if ended is None else ended
    return PastGame("classic", "classic", size, Result(score, 16, 30), mark, ended, **fields)


def marks(games):
    return [one.mark for one in games]


def test_two_lists_join_in_the_order_in_which_their_games_ended():
    assert marks(merged((past(1, 10), past(2, 30)), (past(1, 10), past(3, 20)))) == [1, 3, 2]


def test_lists_with_no_times_join_by_what_they_share():
    older, newer = [tuple(past(mark, 0) for mark in some) for some in ((1, 2, 3), (2, 3, 4))]
    assert marks(merged(older, newer)) == marks(merged(newer, older)) == [1, 2, 3, 4]


def test_a_later_ending_replaces_that_games_earlier_one_and_no_other():
    first, small, again = past(1, 10), past(1, 20, size=3), past(1, 30, score=90)
    assert merged((first, small), (again,)) == merged((again,), (first, small)) == (small, again)


def test_a_game_put_aside_is_replaced_by_a_copy_that_got_further_but_an_ending_is_not():
    aside, ended = past(1, game_id=7, has_ended=False), past(2, game_id=7)
    further = past(3, score=200, game_id=7)
    assert merged((aside, ended), (further,)) == (ended, further)


def test_of_two_copies_of_an_entry_the_one_with_moves_stays():
    bare, whole = past(1), past(1, replay=REPLAY)
    assert merged((bare,), (whole,)) == merged((whole,), (bare,)) == (whole,)


def test_the_bests_outlive_the_list_and_keep_their_moves_with_the_latest_three():
    deal, other = deal_of(Opening("", 1)), deal_of(Opening("", 2))
    games = [past(mark, replay=REPLAY) for mark in range(40)]
    games[:4] = [
        past(0, score=900, replay=REPLAY),
        past(1, score=9999, size=5, replay=REPLAY),
        past(2, score=50, deal=deal, replay=REPLAY),
        past(3, score=40, deal=other, replay=REPLAY),
    ]
    kept = pruned(tuple(games), deal)
    assert marks(kept) == [0, 2, 3, *range(40 - GAMES_KEPT, 40)]
    assert marks([one for one in kept if one.replay]) == [0, 2, 3, 37, 38, 39]
    assert (best_game(kept).mark, best_try(kept, deal).mark, best_try(kept, 0)) == (0, 2, None)


def test_the_best_before_the_newest_keeps_its_moves_in_case_of_an_undo():
    scores = [900, 1, 1, 1, 1000]
    games = tuple(past(mark, score=score, replay=REPLAY) for mark, score in enumerate(scores))
    assert best_game(merged(pruned(games), (past(4, 5, score=800),))).replay == REPLAY


def test_averages_take_only_dealt_4_by_4_games_that_were_finished_or_won():
    others = (past(5, size=5), past(6, has_ended=False), past(7, is_from_position=True))
    games = (past(1, score=10), past(2, score=20), *others, past(3, score=30))
    won = past(4, score=50, has_ended=False, is_won=True)
    assert (averages(games, 2), averages((*games, won), 2)) == (None, (40, 15))


def test_a_record_is_raised_to_what_its_own_mode_lists():
    games = (past(1, is_won=True), past(2, score=300), past(3)._replace(mode="daily"))
    record = covering(Record(), games, "classic")
    assert (record.totals.played, record.totals.won, record.best(4)) == (2, 1, 300)
    assert covering(record, games, "classic") == record


def test_each_browsers_games_count_once_in_any_order_of_restores():
    chance, browsers, played = random.Random(1), [Totals()] * MOST_BROWSERS, 0
    for now in range(200):
        one, other = chance.sample(range(MOST_BROWSERS), 2)
        browsers[one], played = browsers[one].plus(1, now % 2, one + 1, now), played + 1
        browsers[other] = browsers[other].merged(chance.choice(browsers))
    whole = Totals(Count(played=9))
    for totals in browsers:
        whole = whole.merged(totals)
    assert (whole.played, whole.won) == (9 + played, played // 2)


def test_many_browsers_take_bounded_room_and_an_old_file_adds_nothing():
    totals, files = Totals(), []
    for browser in range(1, 30):
        totals = Totals().merged(totals).plus(2, 1, browser, now=browser)
        files.append(totals)
    assert (totals.played, totals.won, len(totals.counts)) == (58, 29, MOST_BROWSERS)
    assert all(totals.merged(file) == totals for file in files)
    assert totals.plus(1, 0, browser=1, now=1).played == 59
