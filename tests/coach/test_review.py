from functools import cache
from random import Random

import pytest

from game.coach import suggest
from game.coach.network import expected_score
from game.coach.packed import mirrored_rows, pack, row_points
from game.coach.playouts import CarefulPlayer, with_new_tile
from game.coach.review import Agreement, find_praise, findings, measure_agreement, review
from game.coach.slips import Step, is_beyond_noise, steps_of
from game.coach.weights import shipped_tables
from game.domain.board import Board, Direction, legal_directions, slide
from game.domain.game import Game, deal, play
from game.domain.notation import parse_board
from game.domain.rules import Rules
from tests.coach.boards import careless_positions
from tests.coach.truth import is_true

# After Right, any 2 ends the game.
TIGHT = "4,2,0,4/8,16,8,2/128,2,16,8/4,128,32,16"


def opening(position, **fields):
    return Game(Rules(), 1, parse_board(position), **fields)


@cache
def hinted_game():
    game, directions = deal(Rules(), seed=3), []
    for _ in range(12):
        directions.append(suggest(game.board).direction)
        game = play(game, directions[-1:]).game
    return directions


def test_a_fatal_move_is_named_with_a_better_one_and_a_true_reason():
    start = opening(TIGHT, score=900, moves=120)
    (point,) = review(start, [Direction.RIGHT]).turning_points
    assert point[:5] == (0, 120, start.board, Direction.RIGHT, Direction.LEFT)
    assert is_true(point.reason, start.board, Direction.LEFT)
    assert point.played_odds <= 20 < 60 <= point.better_odds
    assert point.horizon == 40


def test_a_review_is_the_same_everywhere_and_is_kept_for_any_names():
    """These figures change only with the weights or the method."""
    findings.cache_clear()
    start = opening("4,4,2,2/8,16,32,16/32,64,128,2048/4096,1024,8,4")
    plain, named = (review(start, [Direction.RIGHT], name_of) for name_of in (str, "<{}>".format))
    assert [point[-4:-1] for point in plain.turning_points] == [("lines up a pair (8)", 11, 93)]
    assert named.turning_points[0].reason == "lines up a pair (<8>)"
    assert (findings.cache_info().hits, findings.cache_info().misses) == (1, 1)


def test_a_player_who_follows_the_hints_is_not_blamed():
    found = review(deal(Rules(), seed=3), hinted_game())
    assert (found.turning_points, found.agreement) == ((), Agreement(12, 12, 12))
    assert not found.agreement.is_sample


def test_a_poor_move_that_risks_nothing_is_no_turning_point():
    found = review(opening("64,32,8,0/4,2,0,0/0,0,0,0/0,0,0,2"), [Direction.DOWN])
    assert (found.turning_points, found.agreement) == ((), Agreement(0, 1, 1))


def test_an_unplayed_game():
    assert review(deal(Rules(), seed=1), []) == (
        (),
        "No moves have been made, so nothing has gone wrong.",
        (0, 0, 0),
    )


def test_the_replay_passes_through_the_win_and_praise_names_the_tile():
    start = opening("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    found = review(start, map(Direction, "LDR"), {2048: "{Tree}"}.get)
    assert found.went_well == "A tile this big takes real skill: {Tree}."
    assert found.agreement.moves == 3


@pytest.mark.parametrize(
    ("position", "message"),
    [("2,0,0/0,0,0/0,0,0", "4×4"), ("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "changes nothing")],
)
def test_what_is_no_game_of_four_by_four_is_refused(position, message):
    with pytest.raises(ValueError, match=message):
        review(opening(position), [Direction.LEFT])


def test_the_sample_is_spread_over_the_whole_game():
    board = parse_board("64,64,2,0/0,0,0,0/0,0,0,0/0,0,0,0")
    steps = [Step(board, Direction.LEFT, board)] * 300 + [Step(board, Direction.DOWN, board)] * 700
    agreement = measure_agreement(steps)
    assert (agreement, agreement.is_sample) == ((15, 50, 1000), True)


@pytest.mark.parametrize(
    ("played", "better", "playouts", "expected"),
    [(40, 62, 100, True), (40, 61, 100, False), (0, 15, 100, True), (0, 14, 100, False),
     (62, 40, 100, False), (4000, 5400, 10_000, False)],
)  # fmt: skip
def test_a_gap_must_be_three_standard_errors_and_fifteen_points(played, better, playouts, expected):
    assert is_beyond_noise(played, better, playouts) is expected


def test_the_careful_player_takes_the_slide_that_the_network_likes_best():
    def worth(after):
        return expected_score(after, shipped_tables(), mirrored_rows(), row_points())

    player = CarefulPlayer()
    for board in careless_positions()[::5]:
        slid = [pack(slide(board, move).board) for move in legal_directions(board)]
        chosen = player.best_slide(pack(board))
        assert (chosen, player.worth(chosen)) == (max(slid, key=worth), worth(chosen))
    assert player.best_slide(pack(parse_board("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"))) == 0


def test_new_tiles_in_playouts_follow_the_rules():
    board, dice, draws = 0x0123_4567_1230_4560, Random(1), 9000
    tiles = [with_new_tile(board, dice) - board for _ in range(draws)]
    odds = {rank << 4 * at: share for at in (0, 4, 15) for rank, share in ((1, 0.9), (2, 0.1))}
    seen = {tile: 3 * tiles.count(tile) / draws for tile in set(tiles)}
    assert seen == pytest.approx(odds, abs=0.04)


def board_with(free, top=8, square=5):
    cells = [2] * (15 - free) + [0] * free
    cells.insert(square, top)
    return Board(tuple(cells))


def praise(*boards):
    return find_praise(
        list(map(Step, boards, [Direction.UP] * len(boards), boards[1:]))
    ).in_english(str)


@pytest.mark.parametrize(
    ("boards", "words"),
    [
        ([board_with(5, 1024), board_with(5, 2048)], "real skill: 2048"),
        ([board_with(5, 2048), board_with(4, 2048)], "tiles got moving"),
        ([board_with(5), *[board_with(5, square=0)] * 50, board_with(5)], "in a corner: 50."),
        ([board_with(5), *[board_with(5, square=0)] * 49] * 2, "pair was spotted"),
        ([board_with(9), board_with(0), board_with(7), board_with(1)], "was full: 7."),
        ([board_with(9), board_with(0), board_with(5, 16)], "this one: 16."),
    ],
)
def test_praise_is_the_most_striking_thing_that_happened(boards, words):
    assert words in praise(*boards)


def test_each_step_holds_the_board_before_its_move():
    start, directions = deal(Rules(), seed=3), hinted_game()
    boards = [play(start, directions[:count]).game.board for count in range(13)]
    assert steps_of(start, directions) == list(zip(boards, directions, boards[1:], strict=False))
