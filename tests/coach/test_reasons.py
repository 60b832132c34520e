"""Each reason is read back from its words and checked against the rules alone."""

import re

import pytest
from hypothesis import given, settings

from game.coach import suggest
from game.coach.packed import pack
from game.coach.reasons import BEST_OUTLOOK, explain
from game.coach.search import rate_moves
from game.domain.board import Direction, is_stuck, legal_directions, slide
from game.domain.notation import parse_board
from tests.coach.boards import CORNERS, boards, careless_positions, stays_in_corner

NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}


def can_end(board, move):
    after = slide(board, move).board
    return any(is_stuck(after.with_tile(at, new)) for at in after.empty_squares for new in (2, 4))


def has_neighbours(board, value):
    places = {divmod(square, 4) for square, held in enumerate(board.cells) if held == value}
    return any({(row + 1, column), (row, column + 1)} & places for row, column in places)


def is_true(reason, board, move):
    slid = slide(board, move)
    after = slid.board
    tile = int(found[0]) if (found := re.search(r"\d+", reason)) else None
    holders = [square for square, value in enumerate(board.cells) if value == tile]
    match re.sub(r"\d+", "N", reason).split():
        case ["is", "the", "only", "possible", "move"]:
            return legal_directions(board) == [move]
        case ["is", "the", "only", "move", "that", "can't", "end", "the", "game"]:
            return [way for way in legal_directions(board) if not can_end(board, way)] == [move]
        case ["makes", "the", "N"]:
            return after.top_tile == tile > board.top_tile
        case ["moves", "the", "N", "into", "a", "corner"]:
            return {at in CORNERS for at in holders if slid.targets[at] in CORNERS} == {False}
        case ["keeps", "the", "N", "in", "its", "corner"]:
            return any(board.cells[at] == after.cells[at] == tile for at in CORNERS)
        case ["merges", "the", "N", "pair"]:
            return len({slid.targets[square] for square in holders}) < len(holders)
        case ["frees", number, "squares"]:
            return len(after.empty_squares) - len(board.empty_squares) == NUMBERS[number]
        case ["lines", "up", "the", "N", "pair"]:
            return has_neighbours(after, tile) and not has_neighbours(board, tile)
    return False


def assert_every_claim_is_true(board):
    for move in legal_directions(board):
        reason = explain(board, move, str)
        if reason == BEST_OUTLOOK:
            assert not slide(board, move).merges
            assert not stays_in_corner(board, move)
        else:
            assert is_true(reason, board, move), f"{move.name} on {board}: {reason}"


@settings(max_examples=200, deadline=None)
@given(boards(top_rank=18))
def test_claims_are_true_on_any_board(board):
    assert_every_claim_is_true(board)


def test_claims_are_true_throughout_real_games():
    for board in careless_positions():
        assert_every_claim_is_true(board)


def test_a_hint_that_looks_best_has_the_top_rating():
    vague = [
        board
        for board in careless_positions()
        if any(explain(board, move, str) == BEST_OUTLOOK for move in legal_directions(board))
    ]
    hints = {board: suggest(board) for board in vague[::3]}
    claimed = {board: move for board, (move, reason) in hints.items() if reason == BEST_OUTLOOK}
    assert claimed
    for board, move in claimed.items():
        ratings = rate_moves(pack(board))
        assert ratings[move] == max(ratings.values())


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0", "D", "is the only possible move"),
        ("64,64,2,2/4,4,0,0/0,0,0,0/0,0,0,0", "L", "makes the 128"),
        (
            "4,32,8,2/2,8,16,4/32,128,8,8/2,8,4,2",
            "L",
            "is the only move that can't end the game",
        ),
        ("0,64,2,2/4,4,0,0/0,0,0,0/0,0,0,0", "L", "moves the 64 into a corner"),
        ("64,32,32,0/4,4,0,0/0,0,0,0/0,0,0,0", "L", "merges the 32 pair"),
        ("64,2,2,0/4,4,8,8/0,0,0,0/0,0,0,0", "L", "frees three squares"),
        ("2,2,2,2/2,2,2,2/2,2,2,2/4,4,4,4", "U", "frees four squares"),
        ("64,32,0,0/0,4,0,32/2,2,0,0/0,0,0,0", "L", "lines up the 32 pair"),
        ("64,2,2,0/4,0,0,0/0,0,0,0/0,0,0,0", "L", "keeps the 64 in its corner"),
        ("64,2,2,0/4,0,0,8/0,0,0,0/0,0,0,0", "L", "merges the 2 pair"),
        ("64,2,0,0/0,0,4,2/0,0,0,0/0,0,0,0", "L", "lines up the 2 pair"),
        ("64,2,0,0/0,0,4,8/0,0,0,0/0,0,0,0", "L", "keeps the 64 in its corner"),
        ("0,0,0,0/2,64,4,0/0,0,0,0/0,0,0,0", "R", "looks best a few moves ahead"),
    ],
)
def test_the_most_telling_reason_is_given(position, move, reason):
    assert explain(parse_board(position), Direction(move), str) == reason
