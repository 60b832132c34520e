"""Try from here links to any board of any game, so whatever play can make is a position."""

import pytest

from tests.support.visitor import Visitor

BIG = [
    "262144,2,2,0/0,0,0,0/0,0,0,0/0,0,0,0",
    "131072,131072,0/0,0,0/0,0,0",
    f"{2**38},{2**38},{2**38},0/0,0,0,0/0,0,0,0/0,0,0,0",
    "/".join([f"{2**37},{2**36},2,2,0,0", *["0,0,0,0,0,0"] * 5]),
]


@pytest.mark.parametrize("position", BIG)
def test_a_big_position_is_played_kept_and_restored(position):
    visitor = Visitor(f"/practice/?board={position}")
    assert visitor.board == position
    played = visitor.move("L").board
    assert played != position
    assert visitor.open("/practice/").board == played
    assert Visitor().restore(visitor.download()).open("/practice/").board == played
    assert Visitor(f"/practice/?board={played}").board == played
