from random import Random

import pytest

from game.domain.board import Direction
from game.domain.notation import parse_board
from lab import players

OPEN = "0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0"
AT_THE_BOTTOM = "0,0,0,0/0,0,0,0/0,0,0,0/0,8,4,0"


@pytest.mark.parametrize(
    ("player", "position", "previous", "choices"),
    [
        (players.random_moves, AT_THE_BOTTOM, None, "ULR"),
        (players.circling, OPEN, None, "U"),
        (players.circling, OPEN, "U", "R"),
        (players.circling, OPEN, "L", "U"),
        (players.circling, AT_THE_BOTTOM, "R", "L"),
        (players.greedy, "8,2,2,0/8,4,4,0/0,0,0,0/0,0,0,0", None, "UD"),
        (players.corner, OPEN, None, "D"),
        (players.corner, AT_THE_BOTTOM, None, "L"),
        (players.corner, "0,0,0,0/0,0,0,0/0,0,0,0/8,4,0,0", None, "R"),
        (players.corner, "0,0,0,0/0,0,0,0/0,0,0,0/16,8,4,2", None, "U"),
        (players.corner_space, "0,0,0,0/2,2,0,0/0,0,0,0/16,8,0,0", None, "L"),
        (players.corner_space, "0,0,0,0/0,0,0,0/2,0,0,0/16,8,0,0", None, "R"),
        (players.corner_space, "0,0,0,0/0,0,0,0/0,0,0,0/16,8,4,2", None, "U"),
    ],
)
def test_each_player_keeps_to_its_habit(player, position, previous, choices):
    situation = players.Situation(
        parse_board(position), previous and Direction(previous), Random(0)
    )
    assert {player(situation) for _ in range(30)} == set(choices)
