import json
import random
import time
from pathlib import Path

import pytest
from hypothesis import given

from game.bakery.contents import contents_of
from game.domain.records import Result
from game.saves.save import VERSION, Save
from tests.support.fullest import fullest_session, with_junk
from tests.support.saves import MID_GAME, as_saved, opened, session_with, signed
from tests.support.strategies import games, seeded
from tests.support.visitor import Visitor

FORMAT_1 = Path(__file__).parent / "fixtures/cookie-1-file-1/cookie.txt"
GOOD = session_with(MID_GAME, score=100)
UNREADABLE = {
    "another key": signed(GOOD, key="the old key"),
    "cut short": signed(GOOD)[:-9],
    "tiny": "x",
    "not a dictionary": signed([1, 2]),
    "no version": signed({"board": 1}),
    "newer": signed(GOOD | {"v": VERSION + 1}),
    "bad game": signed(GOOD | {"game:classic": [""]}),
    "bad record": signed(GOOD | {"record:classic": None}),
}


@seeded
@given(games())
def test_a_game_round_trips(game):
    session = {}
    saved = as_saved(game, "2048" if game.rules.undo_depth > 1 else "classic")
    saved = saved._replace(rival=Result(20, 8, 9), undos=300, hints=2, mark=0)
    Save(session).store_game("any", saved)
    assert Save(json.loads(json.dumps(session))).game("any") == saved


def test_a_format_1_save_keeps_its_tag_and_its_recordings_start_from_its_oldest_boards():
    visitor = Visitor("/2048/", cookie=FORMAT_1.read_text().strip())
    tag = visitor.hidden["save"]
    session = opened(visitor.move().cookie)
    assert (session["v"], visitor.hidden["save"], type(session["game:daily"])) == (
        VERSION,
        tag,
        str,
    )
    recording = Save(session).game("2048").recording
    assert (recording.start.score, recording.start.moves, len(recording.letters)) == (204, 33, 31)
    assert Save(session).game("practice").recording.start is None


def test_a_save_opens_after_399_days(monkeypatch):
    cookie, later = signed(GOOD), time.time() + 399 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert Visitor(cookie=cookie).board == MID_GAME


@pytest.mark.parametrize("cookie", UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_save_is_left_alone_until_the_player_agrees(cookie):
    visitor = Visitor(cookie=cookie)
    assert (visitor.status, "can't be read" in visitor.text) == ("unreadable", True)
    for action in ("move", "undo", "new", "keep-going", "numbers"):
        assert visitor.act(action, turn=0, moves="L", show="1").status == "unreadable"
    assert "can't be read" in visitor.open("/bakery/").text
    assert visitor.open("/bakery/download/").response.status_code == 400
    assert visitor.cookie == cookie
    assert visitor.open("/").submit("new").move().status == "playing"


def test_a_newer_save_is_called_newer():
    assert "newer version" in Visitor(cookie=UNREADABLE["newer"]).text


def test_the_game_is_back_with_the_old_key_even_if_start_afresh_was_on_screen(settings):
    visitor = Visitor(cookie=UNREADABLE["another key"])
    settings.SECRET_KEY_FALLBACKS = ["the old key"]
    assert visitor.act("new").board == MID_GAME


def test_one_damaged_game_costs_no_other_game_or_record():
    session = GOOD | {"game:halloween": "crumbs"}
    assert Visitor(session=session).move().status == "playing"
    assert opened(Visitor("/halloween/", session).act("new").cookie) == GOOD


def test_fuzzed_cookies_never_crash():
    chance, cookie = random.Random(1), signed(GOOD)
    for _ in range(60):
        place = chance.randrange(len(cookie))
        damaged = cookie[:place] + chance.choice([":", ".", "é", '"', "%00"]) + cookie[place:]
        assert Visitor(cookie=damaged).status == "unreadable"


def test_fuzzed_contents_never_crash_and_can_always_be_left_behind():
    chance, statuses = random.Random(2), set()
    sessions = [fullest_session(chance), opened(FORMAT_1.read_text().strip())]
    for _ in range(100):
        damaged = with_junk(chance.choice(sessions), chance)
        address = chance.choice(["/", "/2048/", "/daily/", "/practice/?board=2,0,0/0,0,0/0,0,2"])
        visitor = Visitor(address, damaged)
        statuses.add(visitor.status)
        if visitor.status == "unreadable":
            assert opened(visitor.move("L").cookie) == damaged
            visitor.act("new")
        assert visitor.move("LD").act("undo").status != "unreadable"
        Save(damaged).salvage(contents_of)
    assert statuses >= {"unreadable", "playing"}
