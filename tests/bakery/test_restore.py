"""The question before a restore, and what each answer does."""

import json
import re
from datetime import date
from itertools import permutations

import pytest

from game.domain.recording import Recording
from game.links.code import write_code
from game.play.modes.daily import opening_on
from game.saves.save import Save
from tests.support.fullest import long_game
from tests.support.saves import (
    ABOUT_TO_LOSE,
    ABOUT_TO_WIN,
    COOKIE,
    MID_GAME,
    opened,
    past_games,
    scores,
    session_holding,
    session_with,
)
from tests.support.visitor import Visitor


def asked(visitor, text):
    """Which side is said to be further on, and the games that start out as kept."""
    page = visitor.upload(text).text
    return re.findall(r'data-further="(\w+)"', page), re.findall(r'value="(\w+)" checked', page)


def test_it_shows_both_boards_and_changes_nothing_yet():
    visitor = Visitor(session=session_with(MID_GAME))
    question = visitor.upload(Visitor(session=session_with(ABOUT_TO_WIN)).download())
    assert re.findall(r'data-position="([^"]+)"', question.text) == [MID_GAME, ABOUT_TO_WIN]
    assert COOKIE not in question.cookies


def test_it_starts_from_the_choice_that_loses_no_play():
    player = Visitor(session=session_with()).move("LDRD")
    early, early_text = player.cookie, player.download()
    late_text = player.move("LDRD").download()
    assert asked(player, late_text) == ([], [])
    assert asked(player, early_text) == (["here"], ["classic"])
    assert asked(Visitor(cookie=early), late_text) == (["file"], [])
    # Having gone another way, this game is no part of the file's.
    assert asked(Visitor(cookie=early).move("U"), late_text) == (["file"], ["classic"])
    over = Visitor(session=session_with(ABOUT_TO_LOSE)).move("L")
    assert asked(over, late_text) == (["file"], [])


def test_a_file_that_has_forgotten_how_far_this_game_got_is_not_taken_for_its_sequel():
    here, later = long_game("classic", 20), long_game("classic", 100)
    for forgotten, kept in ((20, []), (21, ["classic"])):
        text = Visitor(session=session_holding(later.without_first(forgotten))).download()
        assert asked(Visitor(session=session_holding(here)), text) == (["file"], kept)


def test_todays_daily_bake_is_further_on_than_a_longer_one_of_yesterday():
    def bake(day, moves):
        return Visitor(f"/daily/?today={day}").move(moves, today=day)

    text = bake("2026-01-01", "LDRD" * 8).download()
    assert asked(bake("2026-01-02", "LD"), text) == (["here"], ["daily"])


def test_a_challenge_is_not_further_on_for_having_a_daily_bakes_deal():
    text = Visitor("/challenge/?word=tiger").move("LDRD" * 8).download()
    code = write_code(Recording(opening_on(date(2026, 1, 1))))
    assert asked(Visitor(f"/challenge/?game={code}").move("LD"), text)[0] == ["file"]


def test_each_game_is_kept_or_replaced_as_chosen():
    other = Visitor(session=session_with(ABOUT_TO_WIN, score=900))
    theirs = other.open("/halloween/").move("LDRD").board
    visitor = Visitor(session=session_with(MID_GAME)).open("/halloween/").move("UR")
    visitor.restore(other.download(), keep=["classic", "no such game"])
    assert (visitor.open("/").board, visitor.best, visitor.turn) == (MID_GAME, 900, 0)
    assert visitor.open("/halloween/").board == theirs


def test_of_two_copies_of_one_game_the_one_with_more_of_its_recording_stays():
    whole = long_game("classic", 100)
    for here, brought in permutations([whole, whole.without_first(50)]):
        text = Visitor(session=session_holding(brought)).download()
        cookie = Visitor(session=session_holding(here)).restore(text).cookie
        assert Save(opened(cookie)).game("classic").recording == whole.recording


def test_winning_a_restored_game_again_makes_no_more_wins_than_games():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN))
    text = visitor.download()
    for _ in range(3):
        visitor.restore(text).open("/").move("L")
    assert "Games played3 Games won3" in visitor.open("/bakery/").text


def test_a_cookie_or_file_with_more_wins_than_games_opens_with_the_games_raised():
    session = {"v": 1, "seed": 7, "record:classic": [2, 3, 2048, {}]}
    document = json.loads(Visitor(session=session).download())
    assert document["records"]["classic"]["played"] == 3
    document["records"]["classic"]["won"] = 5
    del document["records"]["classic"]["counts"]
    record = Save(opened(Visitor().restore(json.dumps(document)).cookie)).record("classic")
    assert (record.totals.played, record.totals.won) == (5, 5)


def test_an_edition_that_is_not_on_offer_stays_in_the_cookie_and_is_passed_over_in_a_file():
    session = session_with(MID_GAME)
    pets = {"game:<pets>": session["game:classic"], "record:<pets>": session["record:classic"]}
    visitor = Visitor(session=session | pets).move("L")
    text = visitor.download()
    assert opened(visitor.restore(text).cookie).items() > pets.items()
    newcomer = Visitor()
    assert "“&lt;pets&gt;”" in newcomer.upload(text).text
    assert newcomer.restore(text).open("/").board == visitor.board
    assert "pets" not in str(opened(newcomer.cookie))


def old_file(**game):
    game = {"origin": "", "board": "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "score": 0, "seed": 1} | game
    state = {"moves": 0, "turn": 0, "win": "past", "started": True, "leading": False, "history": []}
    return {
        "format": "2048-cupcakes-save",
        "version": 1,
        "numbers": False,
        "games": {"classic": state | game},
        "records": {"classic": {"played": 10**15, "won": 10**15, "top_tile": 0, "best": {}}},
        "daily": {"day": "0001-01-01", "best": 0, "streak": 0},
    }


@pytest.mark.parametrize(
    "game",
    [
        {"score": 10**10},
        {"score": 10**12 + 8},
        {"moves": 10**12 + 4},
        {"turn": 2 * 10**8},
        {"turn": 10**15},
        {"board": f"{2**28},{2**28},0,0/0,0,0,0/0,0,0,0/0,0,0,0"},
        {"board": f"{2**38},{2**38},0,0/{2**38},0,0,0/0,0,0,0/0,0,0,0"},
    ],
)
def test_whatever_is_played_from_the_limits_of_a_file_can_be_restored(game):
    visitor = Visitor().restore(json.dumps(old_file(**game))).open("/").move("LURD" * 3)
    assert (visitor.undo, visitor.client.get("/replay/").status_code) == (1, 302)
    assert Visitor().restore(visitor.download()).open("/").board == visitor.board


def test_opening_the_restore_address_leads_to_the_bakery():
    assert Visitor().client.get("/bakery/restore/").url == "/bakery/"


def test_the_same_board_from_another_deal_is_another_game():
    def at(seed):
        return Visitor(session=session_with(MID_GAME, seed=seed))

    assert asked(at(1), at(2).download()) == ([], ["classic"])
    assert asked(at(1), at(2).move("L").download()) == (["file"], ["classic"])


def test_it_asks_only_where_both_have_played_and_names_the_games_that_just_arrive():
    here, other = Visitor(session=session_with(MID_GAME)), Visitor("/halloween/").move()
    context = here.upload(other.download()).context
    assert (context["choices"], [mode.key for mode, _ in context["newcomers"]]) == (
        [],
        ["halloween"],
    )
    assert here.upload(here.download()).context["newcomers"] == []


def test_the_latest_finished_game_is_the_files_only_if_that_is_the_newer():
    visitor = Visitor(session=session_with(ABOUT_TO_LOSE)).move("L")
    early, early_text = visitor.cookie, visitor.download()
    visitor.act("new", size=3)
    while visitor.status != "over":
        visitor.move("LURD" * 8)
    for one, text in [(Visitor(cookie=early), visitor.download()), (visitor, early_text)]:
        assert past_games(one.restore(text))[-1].replay.last_board.size == 3


def test_restore_without_a_file_asks_for_one():
    assert "Choose a save file" in Visitor().post("/bakery/restore/", htmx=False).text


def lose_small_game(visitor):
    visitor.open("/").act("new", size=3)
    while visitor.status != "over":
        visitor.move("LURD" * 8)
    return visitor.score


def as_format_2(text):
    document = json.loads(text) | {"version": 2, "finished": None}
    for game in document["games"].values():
        del game["game_id"]
        game["listed_score"] = game.pop("mark") and game["score"]
    return json.dumps(document)


def test_the_newest_results_come_home_from_school():
    home = Visitor(session=session_with())
    first = [lose_small_game(home) for _ in range(20)]
    school = Visitor(session=session_with() | {"seed": 8}).restore(home.download())
    later = [lose_small_game(one) for one in (home, school, school, school)]
    assert scores(home.restore(school.download())) == first[4:] + later


@pytest.mark.parametrize("is_old", [False, True])
def test_a_game_that_ended_again_after_its_download_is_listed_once(is_old):
    # Left loses at once, and Up plays on.
    visitor = Visitor(session=session_with(ABOUT_TO_LOSE.replace("64,128", "64,8"))).move("L")
    text = visitor.download()
    if is_old:
        text = as_format_2(text)
        visitor = Visitor().restore(text).open("/")
    visitor.act("undo").move("U")
    while visitor.status != "over":
        visitor.move("LURD" * 8)
    assert visitor.score > 0
    assert scores(visitor.restore(text)) == [visitor.score]


@pytest.mark.parametrize("was_asked", [False, True])
def test_it_asks_again_if_a_game_was_played_while_the_question_stood_open(was_asked):
    text = Visitor(session=session_with(MID_GAME)).download()
    visitor = Visitor().move() if was_asked else Visitor()
    question = visitor.upload(text)
    before = visitor.move().cookie
    again = visitor.accept(question)
    assert (again.status_code, visitor.cookie) == (200, before)
    assert re.findall(r'data-position="([^"]+)"', again.text) == [visitor.board, MID_GAME]
    assert "changed while" in again.text
    visitor.accept(again)
    assert visitor.open("/").board == MID_GAME


def test_playing_on_in_a_game_that_is_kept_needs_no_second_question():
    visitor = Visitor().move()
    question = visitor.upload(Visitor(session=session_with(MID_GAME)).download())
    board = visitor.move().board
    assert visitor.accept(question, keep="classic").status_code == 302
    assert visitor.open("/").board == board


def test_a_game_given_up_for_a_shorter_one_is_not_offered_back_first():
    visitor = Visitor(session=session_holding(long_game("classic", 60)))
    text = visitor.download()
    lose_small_game(visitor)
    assert asked(visitor, text) == (["file"], ["classic"])


def test_a_browsers_own_file_changes_nothing_in_a_full_save():
    visitor = Visitor(session=session_holding(long_game("classic", 9600))).move()
    before = visitor.cookie
    assert len(before) > 3100
    assert opened(visitor.restore(visitor.download()).cookie) == opened(before)


@pytest.mark.parametrize("keep", [["challenge"], []])
def test_the_better_try_at_one_challenge_stays_whichever_game_does(keep):
    short, long = (Visitor("/challenge/?word=tiger").move("LDRU" * times) for times in (2, 8))
    best, files = long.score, (long.download(), short.download())
    for visitor, text in zip((short, long), files, strict=True):
        assert f"Best try {best}" in visitor.restore(text, keep=keep).open("/challenge/").text


def test_the_files_name_has_the_players_date():
    response = Visitor().client.get("/bakery/download/?today=2021-03-02")
    assert response["Content-Disposition"].endswith('"2048-cupcakes-2021-03-02.json"')


def test_a_win_that_was_listed_after_an_undo_is_not_listed_again_from_the_file():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN)).move("D").move("L")
    file = visitor.download()
    visitor.act("undo").act("new").restore(file).open("/")
    assert visitor.status == "won"
    visitor.act("new")
    assert [past.result.top_tile for past in past_games(visitor)] == [2048]
