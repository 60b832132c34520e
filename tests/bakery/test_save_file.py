import json
import random
from functools import partial

import pytest

from game.bakery.save_file import SaveFileError, read_file
from game.modes import MODES
from tests.support.fullest import fullest_session, huge_game, with_junk
from tests.support.saves import COOKIE, MID_GAME, session_with
from tests.support.visitor import Visitor, page_text

ADDRESSES = [f"/{mode.path}" for mode in MODES.values()]


def seen(visitor):
    shown = ["board", "score", "best", "status", "undo"]
    states = [visitor.open(address).state for address in ADDRESSES]
    return [[state[name] for name in shown] for state in states], visitor.open("/bakery/").text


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
    assert "data-numbers" in newcomer.open("/").response.text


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


def test_it_says_what_it_will_replace_and_asks_first(player):
    other = Visitor(session=session_with(MID_GAME, score=5000))
    question = other.upload(player.download())
    score = player.open("/").score
    assert f"with {score} points, will replace your game with 5000 points" in page_text(question)
    assert COOKIE not in question.cookies


def test_a_restore_lowers_no_best_and_outruns_every_open_tab(player):
    other = Visitor(session=session_with(MID_GAME, score=5000, turn=700))
    other.restore(player.download())
    assert "already moved on" in other.move("LURD").text
    assert (other.board, other.best, other.turn) == (player.open("/").board, 5000, 701)


def test_an_untouched_deal_does_not_replace_a_played_game(player):
    other = Visitor("/halloween/", session_with(MID_GAME, "halloween"))
    assert other.restore(player.download()).open("/halloween/").board == MID_GAME


def test_restoring_twice_counts_nothing_twice(player):
    expected, text = seen(player), player.download()
    assert seen(player.restore(text).restore(text)) == expected


def test_a_file_can_replace_an_unreadable_save_after_saying_so(player):
    other = Visitor(cookie="crumbs")
    assert "can't be read is replaced" in page_text(other.upload(player.download()))
    assert other.cookie == "crumbs"
    assert seen(other.restore(player.download())) == seen(player)


def classic(**fields):
    return lambda text: edited(text, lambda save: save["games"]["classic"].update(fields))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: b"\x89PNG\r\n\x1a\n\xff", "not valid JSON"),
        (lambda text: text[:300], "not valid JSON at line"),
        (lambda text: "[" * 40_000, "not valid JSON"),
        (lambda text: '{"a": 1}', "not a 2048 Cupcakes save"),
        (lambda text: text + " " * 49_000, "too big"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda text: text.replace('"records"', '"other"'), "'records' is missing"),
        (lambda text: text.replace('"practice"', '"<i>x</i>"'), "no game called “<i>x</i>”"),
        (classic(score=-4), "Classic game: score must be a whole number"),
        (classic(board="2,0,0/0,<img>,0/0,0,0"), "“<img>” is no tile"),
        (classic(board="2,0,0/0,0,0/0,0,0"), "a board of another size"),
        (classic(history=[{"board": MID_GAME, "score": 0}] * 2), "history is too long"),
        (classic(board=MID_GAME), "history doesn't lead to its board"),
        (classic(origin=["2048", None, None, None]), "never dealt that way"),
        (classic(board="\ud800,0,0/0,0,0/0,0,0"), "is no tile"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(player, spoil, cause):
    before = player.cookie
    response = player.upload(spoil(player.download()))
    assert (response.status_code, player.cookie) == (400, before)
    assert cause in page_text(response)


@pytest.mark.parametrize("tiles", [10, 15, 20])
def test_no_file_can_overfill_the_cookie(tiles):
    chance = random.Random(tiles)
    text = Visitor(session=fullest_session(chance, partial(huge_game, tiles=tiles))).download()
    visitor = Visitor(session=fullest_session(chance)).restore(text)
    assert visitor.open("/2048/").undo == visitor.open("/practice/").undo == 30
    assert 2000 < len(visitor.client.cookies[COOKIE].OutputString()) < 3500


def test_a_fuzzed_file_is_either_refused_or_playable(player):
    chance, document, accepted = random.Random(5), json.loads(player.download()), 0
    for _ in range(400):
        text = json.dumps(with_junk(document, chance))
        try:
            read_file(text.encode())
        except SaveFileError:
            continue
        accepted += 1
        visitor = Visitor().restore(text)
        assert (
            visitor.open(chance.choice(ADDRESSES[:5])).move("LD").act("undo").status != "unreadable"
        )
        assert visitor.open("/bakery/download/").response.status_code == 200
    assert 10 < accepted < 200
