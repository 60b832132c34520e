"""Each reason is read back from its words and checked against the rules alone."""

import re

import pytest
from hypothesis import given, settings

from game.coach import suggest
from game.coach.advice import BEST_OUTLOOK
from game.coach.packed import pack
from game.coach.reasons import best_claim, claims
from game.coach.search import rate_moves
from game.domain.board import Direction, legal_directions
from game.domain.notation import parse_board
from tests.coach.boards import boards, careless_positions
from tests.coach.truth import CHECKS, is_true


def explain(board, direction, name_of, instead_of=None):
    claim = best_claim(board, direction, instead_of)
    return claim and claim.in_english(name_of)


def true_claims(board):
    """Every claim, also those that a more telling one hides, since a review may come to them."""
    for move in legal_directions(board):
        for claim in claims(board, move):
            reason = claim.in_english(str)
            assert is_true(reason, board, move), f"{move.name} on {board}: {reason}"
            yield reason


@settings(max_examples=100, deadline=None, derandomize=True)
@given(boards(top_rank=18))
def test_claims_are_true_on_any_board(board):
    list(true_claims(board))


def test_claims_of_every_kind_are_true_throughout_real_games():
    reasons = {reason for board in careless_positions()[::2] for reason in true_claims(board)}
    unheard = [kind for kind in CHECKS if not any(re.fullmatch(kind, each) for each in reasons)]
    assert unheard in ([], ["is the only possible move"])


def test_nearly_every_hint_has_a_concrete_reason():
    positions = careless_positions()[::2]
    doubtful = [b for b in positions if not all(claims(b, move) for move in legal_directions(b))]
    vague = [board for board in doubtful if suggest(board).reason == BEST_OUTLOOK]
    assert len(vague) < 0.01 * len(positions)


def test_a_hint_that_only_looks_best_has_the_top_rating():
    board = parse_board("2,8,0,2/8,0,0,0/2,0,0,0/0,0,0,0")
    ratings = rate_moves(pack(board))
    assert suggest(board) == (max(ratings, key=ratings.get), BEST_OUTLOOK)


def test_a_reason_for_one_move_instead_of_another_is_not_true_of_both():
    board = parse_board("64,32,32,0/4,0,0,0/0,0,0,0/0,0,0,0")
    assert explain(board, Direction.LEFT, str) == "merges a pair (32)"
    assert (
        explain(board, Direction.LEFT, str, Direction.RIGHT)
        == "keeps the biggest tile (64) in its corner"
    )
    board = parse_board("4,32,8,2/2,8,16,4/32,128,8,8/2,8,4,2")
    assert explain(board, Direction.LEFT, str, Direction.RIGHT).endswith("tile comes next")


@pytest.mark.parametrize("name", ["Gold Cupcake 4096", "{0} {} %s <b>", "كعكة", "抹茶"])
def test_a_name_is_only_text(name):
    board = parse_board("4096,4096,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    assert explain(board, Direction.LEFT, {8192: name}.get) == f"makes a new biggest tile ({name})"


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0", "D", "is the only possible move"),
        ("64,64,2,2/4,4,0,0/0,0,0,0/0,0,0,0", "L", "makes a new biggest tile (128)"),
        (
            "4,32,8,2/2,8,16,4/32,128,8,8/2,8,4,2",
            "L",
            "is the only move that can't end the game",
        ),
        ("0,64,2,2/4,4,0,0/0,0,0,0/0,0,0,0", "L", "moves the biggest tile (64) into a corner"),
        ("64,32,32,0/4,4,0,0/0,0,0,0/0,0,0,0", "L", "merges a pair (32)"),
        ("64,2,2,0/4,4,8,8/0,0,0,0/0,0,0,0", "L", "frees three squares"),
        ("2,2,2,2/2,2,2,2/2,2,2,2/4,4,4,4", "U", "frees at least four squares"),
        ("64,32,0,0/0,4,0,32/2,2,0,0/0,0,0,0", "L", "lines up a pair (32)"),
        ("64,2,2,0/4,0,0,0/0,0,0,0/0,0,0,0", "L", "keeps the biggest tile (64) in its corner"),
        ("64,2,2,0/4,0,0,8/0,0,0,0/0,0,0,0", "L", "merges a pair (2)"),
        ("64,2,0,0/0,0,4,2/0,0,0,0/0,0,0,0", "L", "lines up a pair (2)"),
        ("64,2,0,0/0,0,4,8/0,0,0,0/0,0,0,0", "L", "keeps the biggest tile (64) in its corner"),
        ("0,0,0,0/2,64,4,0/0,0,0,0/0,0,0,0", "R", None),
        ("0,0,0,0/2,64,0,32/0,0,0,0/0,0,0,0", "L", "brings two tiles together (32, 64)"),
        ("0,0,0,0/2,64,8,0/0,0,0,0/0,0,0,0", "U", "moves the biggest tile (64) to the edge"),
        ("0,0,0,0/64,0,8,0/0,0,0,0/0,0,0,0", "L", "keeps the biggest tile (64) on the edge"),
        ("0,0,0,0/64,0,8,0/2,0,8,0/0,0,0,0", "L", "keeps a pair together (8)"),
        ("0,0,0,0/2,64,8,0/0,0,0,32/0,0,0,0", "L", "clears a whole line for new tiles"),
    ],
)
def test_the_most_telling_reason_is_given(position, move, reason):
    assert explain(parse_board(position), Direction(move), str) == reason
