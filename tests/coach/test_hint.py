import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given, settings

from game.coach import Hint, suggest
from game.domain.board import Board, Direction, legal_directions
from game.domain.notation import parse_board
from tests.coach.boards import boards, images, stays_in_corner

FRESH_PROCESS = """
import sys
from concurrent.futures import ThreadPoolExecutor
from game.coach import packed, review, suggest, weights
from game.domain.board import Board

tables = weights.shipped_tables, packed.row_tables, packed.mirrored_rows, packed.row_points
assert not any(table.cache_info().currsize for table in tables)
with ThreadPoolExecutor(8) as pool:
    for table in tables:
        copies = [pool.submit(table) for _ in range(8)]
        assert len({id(copy.result()) for copy in copies}) == 1, table
assert suggest(Board.empty(4).with_tile(0, 2))
assert not {"numpy", "numba", "django", "lab"} & set(sys.modules)
"""


@pytest.mark.parametrize(
    "board",
    [
        Board.empty(4),
        parse_board("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"),
        parse_board("2,2,0/0,0,0/0,0,0"),
        Board.empty(5).with_tile(0, 2),
    ],
    ids=["empty", "stuck", "3 by 3", "5 by 5"],
)
def test_no_hint(board):
    assert suggest(board) is None


@settings(max_examples=60, deadline=None, derandomize=True)
@given(boards(top_rank=24))
@example(Board((2**20, *(2**rank for rank in range(20, 5, -1)))))
def test_a_hint_always_changes_the_board(board):
    assert suggest(board).direction in legal_directions(board)


def test_tiles_go_by_the_names_given():
    board = parse_board("8,2,4,0/2,0,0,0/4,0,0,0/0,0,0,2")
    assert suggest(board, {8: "Lemon"}.get).reason == "keeps the biggest tile (Lemon) in its corner"


@pytest.mark.parametrize("top", [1024, 4096, 8192, 65536, 2**20])
def test_two_top_tiles_are_merged_toward_their_corner(top):
    board = Board((top, top, 64, 16, 4, 8, 16, 4, 2, 4, 2, 0, 0, 2, 0, 0))
    for image, mapped in images(board):
        assert suggest(image) == Hint(
            mapped[Direction.LEFT], f"makes a new biggest tile ({2 * top})"
        )


@pytest.mark.parametrize(
    "position",
    [
        "16,8,2,0/4,0,0,0/0,0,2,0/0,0,0,0",
        "256,64,16,0/8,4,0,2/2,0,0,0/0,0,0,0",
        "2048,512,128,0/16,32,4,0/4,0,2,0/0,2,0,0",
        "131072,32768,256,0/16,32,4,0/4,0,2,0/0,2,0,0",
    ],
)
def test_a_tidy_board_stays_in_whichever_corner_it_is(position):
    for image, _ in images(parse_board(position)):
        assert stays_in_corner(image, suggest(image).direction)


def test_tables_are_built_late_and_once_from_the_standard_library_alone():
    subprocess.run([sys.executable, "-c", FRESH_PROCESS], cwd=Path(__file__).parents[2], check=True)
