"""What a reply carries so that the next keys need not wait for the server."""

import gzip
import random
import re

import pytest

from game.domain.board import Direction
from game.domain.game import deal, play
from game.domain.rules import SIZES
from game.editions.built_in import CLASSIC
from tests.support.saves import COOKIE, MID_GAME, session_with
from tests.support.visitor import Visitor

# Django hides a reply's exact length with up to this many bytes.
PADDING = 100


def depth_of(visitor):
    return max(map(len, re.findall(r"([UDLR]+):", visitor.state["ahead"])), default=0)


def test_the_page_looks_two_moves_ahead_and_a_reply_as_far_as_it_is_asked():
    visitor = Visitor(session=session_with(MID_GAME))
    assert (depth_of(visitor), depth_of(visitor.move())) == (2, 0)
    assert [depth_of(visitor.move(ahead=depth)) for depth in range(5)] == [0, 1, 2, 3, 4]
    assert depth_of(visitor.act("new", ahead=3)) == 3


def test_queued_moves_are_looked_at_and_not_made():
    visitor = Visitor(session=session_with(MID_GAME)).move("L", queued="UR", ahead=1)
    assert (visitor.turn, depth_of(visitor)) == (1, 3)


@pytest.mark.parametrize("size", SIZES)
def test_a_reply_stays_small(size):
    chance = random.Random(size)
    game = deal(CLASSIC.rules.resized(size), seed=size)
    for _ in range(6):
        game = play(game, chance.choices(list(Direction), k=size**4 // 12)).game
        for depth, most in ((2, 1200 if size == 4 else 1600), (4, 4000)):
            visitor = Visitor(session=session_with(str(game.board))).move(ahead=depth)
            assert len(gzip.compress(visitor.response.content, 6)) + PADDING <= most


def test_faces_beyond_the_pages_come_with_the_reply_that_could_need_them():
    near = Visitor(session=session_with("4096,4096,0,0/0,0,0,0/0,0,0,0/0,0,0,2"))
    assert "Gold Cupcake 8192" in near.move("D", ahead=1).response.text
    assert "<template" not in Visitor().move(ahead=4).response.text


def test_several_undos_travel_together():
    visitor = Visitor("/2048/", session_with(MID_GAME, "2048")).move("LURD")
    assert (visitor.act("undo", steps=32).board, visitor.turn) == (MID_GAME, 8)


@pytest.mark.parametrize("address", ["/", "/daily/", f"/practice/?board={MID_GAME}"])
def test_a_move_meant_for_one_save_is_not_played_on_the_next(address):
    visitor = Visitor(address, session_with())
    del visitor.client.cookies[COOKIE]
    old_page = visitor.hidden
    assert visitor.move("LURD").turn == 0
    assert visitor.open("/").open(address).move("LURD", **old_page).turn == 0


def test_the_parts_round_the_board_are_out_of_band_only_when_asked_for():
    visitor = Visitor(session=session_with(MID_GAME))
    assert "hx-swap-oob" not in visitor.move().response.text
    assert '<div id="goal-part" hx-swap-oob=' in visitor.move(part=1).response.text


def test_the_shim_is_spared_the_squares_only_when_its_board_is_the_right_size():
    visitor = Visitor(session=session_with(MID_GAME))
    assert visitor.move().response.text.count('role="cell"') == 16
    assert 'role="cell"' not in visitor.move("U", part=1).response.text
    assert visitor.move(part=1, turn=999).response.text.count('role="cell"') == 16
