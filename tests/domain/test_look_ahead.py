import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.domain.board import Board, Direction
from game.domain.game import Status, Win, keep_going, play
from game.domain.look_ahead import look_ahead, steps
from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, game_at
from tests.support.strategies import directions, games, seeded


def nodes(text):
    return dict(node.split(":") for node in text.split())


def value_of(letter):
    return 2 ** (ord(letter) - ord("a") + 1)


def drawn(board, letter, step):
    """The board and the points, by following a step with no knowledge of the rules."""
    travel, new, points, *_ = step.split(",")
    size, cells = board.size, [0] * len(board.cells)
    stride = {"U": -size, "D": size, "L": -1, "R": 1}[letter]
    for place, (far, becomes) in enumerate(re.findall(r"(\d)(\D?)", travel)):
        square = place % size * size + place // size if letter in "UD" else place
        if value := board.cells[square]:
            cells[square + int(far) * stride] = value_of(becomes) if becomes else value
    cells[int(new[:-1])] = value_of(new[-1])
    return Board(tuple(cells)), int(points)


@seeded
@given(games(), st.integers(0, 3), st.lists(directions, max_size=5))
def test_every_step_is_what_the_move_would_do(game, depth, queued):
    for path, step in nodes(look_ahead(game, depth, queued)).items():
        before = play(game, map(Direction, path[:-1])).game
        outcome = play(before, [Direction(path[-1])])
        assert bool(step) == bool(outcome.moves)
        assert step.endswith("stop") == (outcome.game.status is not Status.PLAYING)
        if step:
            assert drawn(before.board, path[-1], step) == (
                outcome.game.board,
                outcome.game.score - before.score,
            )


def test_it_holds_every_move_to_its_depth_and_none_after_one_that_changes_nothing():
    found = nodes(look_ahead(game_at("2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), 2))
    assert sorted(found) == sorted(["U", "L", "D", "R", *(a + b for a in "DR" for b in "UDLR")])
    assert (found["U"], found["L"]) == ("", "")


def test_the_depth_counts_from_the_end_of_the_queued_moves():
    game = game_at("2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    assert list(nodes(look_ahead(game, 1, list(map(Direction, "ULD"))))) == [
        *("U", "L", "D"),
        *("DU", "DD", "DL", "DR"),
    ]
    assert list(nodes(look_ahead(game, 0, [Direction.RIGHT]))) == ["R"]
    assert look_ahead(game, 0) == ""


@pytest.mark.parametrize("position", [ABOUT_TO_WIN, ABOUT_TO_LOSE])
def test_nothing_follows_a_win_or_game_over(position):
    game = game_at(position)
    found = nodes(look_ahead(game, 2))
    assert [path for path in found if path.startswith("L")] == ["L"]
    assert found["L"].endswith("stop")
    assert look_ahead(game, 2, [Direction.LEFT, Direction.DOWN]) == f"L:{found['L']}"
    assert look_ahead(play(game, [Direction.LEFT]).game, 2) == ""


def test_a_win_that_is_past_stops_nothing():
    assert "stop" not in look_ahead(game_at(ABOUT_TO_WIN, win=Win.PAST), 2)


def test_a_run_of_steps_goes_through_the_win():
    game = game_at(ABOUT_TO_WIN)
    board = game.board
    for node in steps(game, map(Direction, "LRD")).split():
        board, _ = drawn(board, *node.split(":"))
        game = keep_going(play(game, [Direction(node[0])]).game).game
        assert board == game.board
    assert game.moves == 3
