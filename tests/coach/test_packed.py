from hypothesis import example, given, settings

from game.coach.packed import (
    DIRECTIONS,
    TOP_RANK,
    pack,
    row_points,
    row_tables,
    slides,
)
from game.domain.board import Board, legal_directions, slide
from game.domain.notation import parse_board
from tests.coach.boards import boards

FIFTEEN_KINDS = parse_board(
    "131072,131072,65536,32768/2048,4096,8192,16384/1024,512,256,128/8,16,32,64"
)


def ranks(packed):
    return [packed >> 4 * square & 0xF for square in range(16)]


def unpack(packed):
    return Board(tuple(rank and 2**rank for rank in ranks(packed)))


@settings(deadline=None, derandomize=True)
@given(boards())
def test_slides_agree_with_the_rules(board):
    slid = map(unpack, slides(pack(board), *row_tables()))
    assert list(slid) == [slide(board, direction).board for direction in DIRECTIONS]


@settings(deadline=None, derandomize=True)
@given(boards(top_rank=24))
@example(FIFTEEN_KINDS)
def test_any_tiles_keep_their_order_and_their_moves(board):
    packed = pack(board)
    pairs = sorted(set(zip(board.cells, ranks(packed), strict=True)))
    assert len(pairs) == len(set(board.cells))
    assert [rank for _, rank in pairs] == sorted(set(ranks(packed)))
    slid = zip(DIRECTIONS, slides(packed, *row_tables()), strict=True)
    assert {move for move, after in slid if after != packed} == set(legal_directions(board))


def test_big_tiles_come_down_and_small_ones_stay():
    board = parse_board("131072,65536,4096,512/2,4,0,0/0,0,0,0/0,0,0,0")
    assert str(unpack(pack(board))) == "8192,4096,2048,512/2,4,0,0/0,0,0,0/0,0,0,0"


def test_merging_the_top_rank_does_not_spill_into_the_next_square():
    left, _ = row_tables()
    assert left[TOP_RANK << 4 | TOP_RANK] == TOP_RANK


@settings(deadline=None, derandomize=True)
@given(boards())
def test_row_points_grow_by_what_a_move_scores(board):
    def points(packed):
        return sum(row_points()[packed >> shift & 0xFFFF] for shift in (0, 16, 32, 48))

    for direction, after in zip(DIRECTIONS, slides(pack(board), *row_tables()), strict=True):
        assert points(after) - points(pack(board)) == slide(board, direction).points
