import subprocess
import sys

import pytest
from hypothesis import given

from game.domain.board import Board, Direction, is_stuck, legal_directions, slide
from game.domain.notation import parse_board
from tests.support import ROOT
from tests.support.strategies import boards, directions, seeded

CLOCKWISE = [Direction.LEFT, Direction.UP, Direction.RIGHT, Direction.DOWN]


def turned(board):
    return Board(tuple(value for row in zip(*board.rows[::-1], strict=True) for value in row))


@pytest.mark.parametrize(
    ("row", "result", "points"),
    [
        ((2, 2, 4, 0), (4, 4, 0, 0), 4),
        ((2, 2, 2, 2), (4, 4, 0, 0), 8),
        ((2, 2, 2, 0), (4, 2, 0, 0), 4),
        ((2, 2, 4, 4), (4, 8, 0, 0), 12),
        ((64, 0, 0, 64), (128, 0, 0, 0), 128),
        ((2, 4, 2, 0), (2, 4, 2, 0), 0),
        ((4, 2, 2, 0), (4, 4, 0, 0), 4),
    ],
)
def test_a_row_moved_left(row, result, points):
    slid = slide(Board(row + (0,) * 12), Direction.LEFT)
    assert (slid.board, slid.points) == (Board(result + (0,) * 12), points)


@seeded
@given(boards, directions)
def test_a_slide_keeps_the_sum_of_the_tiles(board, direction):
    assert sum(slide(board, direction).board.cells) == sum(board.cells)


@seeded
@given(boards, directions)
def test_the_directions_agree_under_rotation(board, direction):
    following = CLOCKWISE[(CLOCKWISE.index(direction) + 1) % 4]
    assert turned(slide(board, direction).board) == slide(turned(board), following).board


@seeded
@given(boards, directions)
def test_the_points_are_the_merged_values(board, direction):
    slid = slide(board, direction)
    assert slid.points == sum(slid.board.cells[square] for square in slid.merges)
    assert len(slid.merges) == len(board.filled_squares) - len(slid.board.filled_squares)


@seeded
@given(boards, directions)
def test_tiles_sent_to_their_targets_make_the_new_board(board, direction):
    slid = slide(board, direction)
    cells = [0] * len(board.cells)
    for value, target in zip(board.cells, slid.targets, strict=True):
        cells[target] += value
    assert Board(tuple(cells)) == slid.board


@pytest.mark.parametrize(
    ("position", "legal"),
    [
        ("2,4,2/4,2,4/2,4,2", ""),
        ("2,4,2/4,2,4/2,8,8", "LR"),
        ("2,4,2/4,2,8/2,4,8", "UD"),
        ("2,4,2/4,2,4/2,4,0", "DR"),
    ],
)
def test_a_board_is_stuck_when_no_direction_changes_it(position, legal):
    board = parse_board(position)
    assert "".join(legal_directions(board)) == legal
    assert is_stuck(board) == (not legal)


def test_the_domain_imports_no_django():
    modules = ", ".join(f"game.domain.{path.stem}" for path in ROOT.glob("game/domain/[a-z]*.py"))
    code = f"import sys, {modules}; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
