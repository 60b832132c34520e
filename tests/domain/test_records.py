import pytest

from game.domain.board import Direction
from game.domain.game import play, undo
from game.domain.records import Bests, News, Record, Result, beats_earlier_best, with_lead
from tests.support.saves import ABOUT_TO_WIN, MID_GAME, game_at, record_of


def test_undo_and_replay_count_a_game_and_a_win_once():
    game, record = game_at(ABOUT_TO_WIN, started=False), Record()
    for _ in range(3):
        moved = play(game, [Direction.LEFT]).game
        record, game = record.after(game, moved, browser=1, now=1), undo(moved).game
    assert (record.totals.played, record.totals.won, *record[1:]) == (1, 1, 2048, {4: 2048})


def test_a_poorer_game_lowers_nothing_and_sizes_keep_their_own_best():
    record = record_of(5, 1, 4096, {4: 900})
    poorer, smaller = game_at(MID_GAME, score=10), game_at("2,0,0/0,0,0/0,0,0", score=40)
    assert record.after(poorer, poorer, 1, 1) == record
    assert record.after(smaller, smaller, 1, 1).best_by_size == {4: 900, 3: 40}


def test_merged_records_keep_the_higher_of_each_figure():
    one, other = record_of(5, 0, 512, {4: 900, 5: 10}), record_of(2, 1, 2048, {4: 100, 3: 70})
    assert one.merged(other) == other.merged(one) == record_of(5, 1, 2048, {3: 70, 4: 900, 5: 10})


@pytest.mark.parametrize(
    ("score", "best", "leading", "is_news"),
    [(12, 8, False, True), (8, 8, False, False), (12, 0, False, False), (12, 8, True, False)],
)
def test_a_record_is_news_once_and_only_over_an_earlier_best(score, best, leading, is_news):
    game = game_at(MID_GAME, score=score, leading=leading)
    assert beats_earlier_best(game, best) == is_news
    assert with_lead(game, best).leading == (score > best)


@pytest.mark.parametrize(
    ("known", "firsts"), [(0, (8, 16, 32, 64, 128, 256)), (64, (128, 256)), (256, ()), (512, ())]
)
def test_a_tile_is_news_the_first_time_unless_chance_deals_it(known, firsts):
    game, news = Bests(8, known).challenged_by(game_at(MID_GAME, score=12))
    assert (news, game.leading) == (News(12, True, firsts), True)


def test_a_game_holds_the_record_only_while_it_has_the_score_that_set_it():
    game = game_at(MID_GAME, score=12, leading=True)
    assert [Bests(best).are_held_by(game) for best in (12, 16)] == [True, False]
    assert not Bests(12).are_held_by(game._replace(leading=False))


def test_a_result_is_the_score_the_top_tile_and_the_moves():
    assert Result.of(game_at(MID_GAME, score=12, moves=7)) == (12, 256, 7)
