import pytest
from hypothesis import given, settings

from game.coach import search
from game.coach.network import expected_score
from game.coach.packed import mirrored_rows, pack, row_points
from game.coach.weights import shipped_tables
from game.domain.board import legal_directions, slide
from game.domain.notation import parse_board
from tests.coach.boards import boards, careless_positions, images


def plain_expectimax(after, depth):
    """The textbook recursion, on the real rules."""
    if not depth:
        return expected_score(pack(after), shipped_tables(), mirrored_rows(), row_points())
    total = 0
    for square in after.empty_squares:
        for value, tenths in ((2, 9), (4, 1)):
            board = after.with_tile(square, value)
            slid = [slide(board, move).board for move in legal_directions(board)]
            total += tenths * max([0, *(plain_expectimax(each, depth - 1) for each in slid)])
    return total // (10 * len(after.empty_squares))


@pytest.mark.parametrize(
    ("position", "depth"),
    [
        ("2,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0", 1),
        ("1024,512,64,8/4,16,32,4/2,8,4,0/4,2,0,0", 2),
        ("2048,512,128,32/8,16,64,4/4,32,8,16/2,8,4,0", 3),
    ],
)
def test_ratings_are_expectimax_and_go_deeper_on_a_crowded_board(position, depth):
    board = parse_board(position)
    assert search.rate_moves(pack(board)) == {
        move: plain_expectimax(slide(board, move).board, depth) for move in legal_directions(board)
    }


@settings(max_examples=15, deadline=None, derandomize=True)
@given(boards())
def test_turning_or_mirroring_the_board_changes_no_rating(board):
    ratings = search.rate_moves(pack(board))
    for image, mapped in images(board):
        assert search.rate_moves(pack(image)) == {mapped[move]: ratings[move] for move in ratings}


def test_work_is_bounded(monkeypatch):
    tried = []
    moves = search._moves
    monkeypatch.setattr(search, "_moves", lambda board: tried.append(board) or moves(board))
    work = []
    for board in careless_positions()[::12]:
        tried.clear()
        search.rate_moves(pack(board))
        work.append(len(tried))
    assert search.WORK_LIMIT / 2 < max(work) <= search.WORK_LIMIT
