"""No result is lost, and My bakery tells the truth about them."""

import re

import pytest

from game.domain.past_games import PastGame
from game.domain.records import Result
from game.saves.save import Save
from tests.support.page import Page
from tests.support.recordings import address_of, coached_game, won_game
from tests.support.saves import (
    ABOUT_TO_LOSE,
    ABOUT_TO_WIN,
    MID_GAME,
    opened,
    past_games,
    scores,
    session_holding,
    session_with,
)
from tests.support.visitor import HTMX, Visitor


def finish(visitor, moves="LURD"):
    while visitor.status != "over":
        visitor.move(moves * 8)
    return visitor


def best_link(visitor):
    links = Page(visitor.open("/bakery/").response).find("a")
    return [link["href"] for link in links if "data-best-game" in link]


def elsewhere(position=None, **fields):
    return Visitor(session=session_with(position, **fields) | {"seed": 8})


def test_a_win_keeps_its_replay_however_many_games_follow():
    win = won_game()
    visitor = Visitor(session=session_holding(win))
    assert best_link(visitor) == [address_of(win.recording)]
    finish(visitor.open("/").act("new").open("/daily/"))
    for _ in range(22):
        finish(visitor.open("/").act("new", size=3))
    assert best_link(visitor) == [address_of(win.recording)]
    bars = visitor.response.text.split('<ol class="results"')[1].split("</ol>")[0].split("<li")[1:]
    linked = {
        at: link[1] for at, bar in enumerate(bars) if (link := re.search('href="(.+?)"', bar))
    }
    assert list(linked) == [0, 1, 2, 20]
    for at, link in linked.items():
        assert f'data-result="{visitor.open(link).score}"' in bars[at]


def test_an_unfinished_game_is_listed_only_if_it_is_the_best():
    best = coached_game(1, moves=200)
    visitor = Visitor(session=session_holding(best)).act("new").move("LDRD" * 8).act("new")
    assert (scores(visitor), best_link(visitor)) == (
        [best.game.score],
        [address_of(best.recording)],
    )


def test_every_try_at_a_word_is_listed_and_its_best_outlives_another_word():
    visitor = Visitor("/challenge/?word=muffin")
    tries = [finish(visitor.act("new"), moves).score for moves in ("LURD", "LDRU")]
    tries.append(visitor.act("new").open("/challenge/?word=sprinkle").move("LDRU" * 3).score)
    assert visitor.open("/challenge/?word=muffin").best == max(tries)
    tries.append(visitor.move("LDRU" * 2).score)
    assert (visitor.act("new").best, scores(visitor)) == (max(tries), tries)


def test_games_and_wins_in_two_browsers_add_up_once():
    home = Visitor(session=session_with(ABOUT_TO_LOSE)).move("L")
    school = elsewhere().restore(home.download())
    for visitor, games in ((home, 2), (school, 3)):
        for _ in range(games):
            finish(visitor.open("/").act("new", size=3))
        winner = Save(opened(visitor.cookie))
        winner.store_game(
            "classic", Save(session_with(ABOUT_TO_WIN, seed=games, started=False)).game("classic")
        )
        visitor.__init__(session=winner.parts)
        visitor.move("L").act("new")
    text = school.download()
    once = home.restore(text).cookie
    assert "Games played8 Games won2" in home.open("/bakery/").text
    assert (len(scores(home)), opened(home.restore(text).cookie)) == (8, opened(once))


def test_a_won_game_that_a_restore_does_not_choose_is_listed_once():
    winner = elsewhere(ABOUT_TO_WIN).move("L").act("keep-going")
    text, visitor = winner.download(), Visitor(session=session_with(MID_GAME, seed=2))
    for _ in range(2):
        assert scores(visitor.restore(text, keep="classic")) == [2048]
    finish(winner)
    assert scores(visitor.restore(winner.download(), keep="classic")) == [winner.score]


def test_an_earlier_copy_of_the_game_that_stays_is_not_listed():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN)).move("L").act("keep-going")
    text = visitor.download()
    assert past_games(visitor.move("DLDR").restore(text, keep="classic")) == ()


def test_the_files_finished_try_stays_beside_the_one_under_way_here():
    other = finish(Visitor("/challenge/?word=pie"))
    visitor = Visitor("/challenge/?word=pie").move("RU").restore(other.download(), keep="challenge")
    assert (visitor.open("/challenge/").status, visitor.best) == ("playing", other.score)


def test_a_game_under_way_is_preselected_ahead_of_a_finished_one():
    over, under_way = finish(Visitor(session=session_with())), elsewhere().move("LD")
    assert 'value="classic" checked' not in over.upload(under_way.download()).text
    assert 'value="classic" checked' in under_way.upload(over.download()).text


@pytest.mark.parametrize(
    ("first", "step", "sentence"),
    [
        (100, 100, "games is 800, up from 300 in the five before."),
        (1000, -100, "games is 300, and in the five before it was 800."),
    ],
)
def test_the_bakery_compares_the_last_five_games_with_the_five_before(first, step, sentence):
    save, tiles = Save(session_with()), [64, 128, 128, *[32] * 7]
    results = [Result(first + step * at, tile, 50) for at, tile in enumerate(tiles)]
    save.store_past_games(
        tuple(PastGame("classic", "classic", 4, one, at, at) for at, one in enumerate(results))
    )
    text = Visitor("/bakery/", save.parts).text
    assert sentence in text
    assert re.search(r"your biggest tile \([\w ]+ 128\): 2 of 10\.", text)


@pytest.mark.parametrize("edition", ["classic", "2048"])
def test_beginners_text_goes_with_the_first_finished_game(edition):
    def is_taught(visitor):
        page = visitor.open(f"/{edition}/").response.text
        return "Merge matching pairs" in page, "<h2>How to play</h2>" in page

    visitor = Visitor(f"/{edition}/", session_with(MID_GAME, edition, score=500)).act("new")
    assert is_taught(visitor) == (True, True)
    assert is_taught(finish(visitor).act("new")) == (False, False)


def test_a_game_that_has_lost_its_first_moves_says_so_and_is_not_praised_for_the_rest():
    visitor = Visitor(session=session_holding(won_game().without_first(9999)))
    assert "first moves of this game are lost" in visitor.client.get("/share/", headers=HTMX).text
    review = visitor.open(visitor.client.get("/replay/").url + "review/").text
    assert ("the review covers only its last" in review, "spotted" in review) == (True, False)


@pytest.mark.parametrize(("record", "heading"), [(0, "Your best game"), (4580, "Your best replay")])
def test_a_game_is_not_called_the_best_under_a_higher_record(record, heading):
    visitor = Visitor(session=session_with(MID_GAME, best=record, score=20)).move("L")
    assert heading in visitor.open("/bakery/").text
