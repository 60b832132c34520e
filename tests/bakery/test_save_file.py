import json
import random

import pytest

from game.bakery.save_file import LARGEST_FILE, SaveFileError, read_file
from game.saves.budget import fit
from game.saves.save import Save
from tests.support import ROOT
from tests.support.fullest import fullest_session, long_game, with_junk
from tests.support.saves import MID_GAME, opened, session_with
from tests.support.visitor import Visitor, page_text

ADDRESSES = ["/", "/christmas/", "/halloween/", "/2048/", "/daily/", "/practice/"]
FORMAT_1 = ROOT / "tests/saves/fixtures/cookie-1-file-1/save.json"


def seen(visitor):
    shown = ["board", "score", "best", "status", "undo"]
    states = [visitor.open(address).state for address in ADDRESSES]
    bakery = visitor.open("/bakery/").text.replace("Your save is restored. ", "")
    return [[state[name] for name in shown] for state in states], bakery


@pytest.fixture
def player():
    visitor = Visitor(session=session_with()).move("LDRD" * 5).act("numbers", show="1")
    visitor.open("/2048/").act("new", size=5).move("LDRD" * 8)
    visitor.open("/daily/").move("LDRD")
    return visitor.open(f"/practice/?board={MID_GAME}&edition=christmas").move("LD")


def edited(text, change):
    document = json.loads(text)
    change(document)
    return json.dumps(document)


def test_everything_arrives_on_a_server_with_another_key(player, settings):
    text, expected = player.download(), seen(player)
    next_board = player.open("/2048/").act("undo").move("LURD").board
    settings.SECRET_KEY = "the key of another server"
    newcomer = Visitor("/bakery/").restore(text)
    assert seen(newcomer) == expected
    assert newcomer.open("/2048/").act("undo").move("LURD").board == next_board
    assert newcomer.open("/").shows_numbers


@pytest.mark.parametrize(
    "editor",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
    ],
)
def test_an_editor_does_no_harm(player, editor):
    text = player.download()
    assert read_file(editor(text)) == read_file(text.encode())


def test_a_restore_lowers_no_best_and_outruns_every_open_tab(player):
    other = Visitor(session=session_with(MID_GAME, score=5000, turn=700))
    other.restore(player.download())
    assert other.move("LURD").response["Cupcakes-Reply"] == "stale"
    assert (other.board, other.best, other.turn) == (player.open("/").board, 5000, 701)


def test_an_untouched_deal_does_not_replace_a_played_game(player):
    other = Visitor("/halloween/", session_with(MID_GAME, "halloween"))
    assert other.restore(player.download()).open("/halloween/").board == MID_GAME


def test_restoring_twice_counts_nothing_twice(player):
    expected, text = seen(player), player.download()
    assert seen(player.restore(text).restore(text)) == expected


def test_a_file_can_replace_an_unreadable_save_after_saying_so(player):
    other = Visitor(session={"v": 4, "game:classic": "crumbs"})
    before = other.cookie
    assert "can't be read is replaced" in page_text(other.upload(player.download()))
    assert other.cookie == before
    assert seen(other.restore(player.download())) == seen(player)


def classic(**fields):
    return lambda text: edited(text, lambda save: save["games"]["classic"].update(fields))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: b"\x89PNG\r\n\x1a\n\xff", "it is not a save"),
        (lambda text: text[:300], "cut short"),
        (lambda text: "[" * 40_000, "it is not a save"),
        (lambda text: '{"a": 1}', "not a save of this game"),
        (lambda text: text.ljust(LARGEST_FILE + 1), "too big to be a save"),
        (lambda text: text.replace('"version": 4', '"version": 5'), "newer version"),
        (lambda text: text.replace('"records"', '"other"'), "The entry “records” is missing"),
        (lambda text: text.replace('"win"', '"other"'), "“Classic” in this file is damaged"),
        (classic(score=-4), "The value of “score” is not one that the game writes"),
        (classic(board="2,0,0/0,<img>,0/0,0,0"), "“<img>”"),
        (classic(board="2,0,0/0,0,0/0,0,0"), "“size”"),
        (classic(board="2,0,0/0,3,0/0,0,0"), "“3” is no tile. Tiles are 2, 4, 8, 16 and so on"),
        (lambda text: edited(text, lambda save: save.update(daily=None)), "A part of it is"),
        (classic(board=MID_GAME), "moves don't lead to its board"),
        (classic(directions="L" * 99), "moves don't lead"),
        (classic(win="maybe"), "“win”"),
        (lambda _: FORMAT_1.read_text().replace('"moves": 64', '"moves": 0'), "moves don't lead"),
        (classic(directions="LX"), "“directions”"),
        (classic(undo_steps=30), "“directions”"),
        (lambda text: text.replace('"edition": "classic"', '"edition": "2048"'), "“opening”"),
        (classic(board="\ud800,0,0/0,0,0/0,0,0"), "it is not a save"),
        (lambda _: FORMAT_1.read_text().replace("456", "460", 1), "moves don't lead to its board"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(player, spoil, cause):
    before = player.cookie
    response = player.upload(spoil(player.download()))
    assert (response.status_code, player.cookie) == (400, before)
    assert cause in page_text(response)


def test_the_fullest_save_travels_whole():
    session = fullest_session(random.Random(1))
    for key in ("classic", "christmas", "halloween", "2048"):
        # The same moves in each, which the cookie holds once and the file four times.
        Save(session).store_game(key, long_game(key, 4000))
    fit(Save(session))
    text = Visitor(session=session).download()
    assert 20_000 < len(text) < LARGEST_FILE * 2 / 3
    visitor = Visitor("/bakery/").restore(text)
    assert (
        Save(opened(visitor.cookie)).game("2048").recording == Save(session).game("2048").recording
    )


def test_a_fuzzed_file_is_either_refused_or_playable(player):
    chance, accepted = random.Random(5), 0
    documents = [json.loads(player.download()), json.loads(FORMAT_1.read_text())]
    for _ in range(250):
        text = json.dumps(with_junk(chance.choice(documents), chance))
        try:
            read_file(text.encode())
        except SaveFileError:
            continue
        accepted += 1
        visitor = Visitor().restore(text)
        assert (
            visitor.open(chance.choice(ADDRESSES[:5])).move("LD").act("undo").status != "unreadable"
        )
        assert visitor.client.get(f"{visitor.address}replay/").status_code in (302, 400)
        assert visitor.open("/bakery/").response.status_code == 200
        read_file(visitor.download().encode())
    assert 10 < accepted < 200
