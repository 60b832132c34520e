"""Each example shows what the words beside it claim."""

from itertools import pairwise

import pytest

from game.domain.board import Direction, is_stuck, legal_directions, slide
from game.domain.game import Status, play
from game.guides.examples import EXAMPLES, STAGES
from tests.support.page import Page

UP, DOWN, LEFT, RIGHT = Direction
CORNER = 12
MIDDLE = (5, 6, 9, 10)


def boards(name):
    example = EXAMPLES[name]
    return [picture.board for picture in (example.before, *example.after)]


def marks(picture):
    spots = [spot for row in picture.rows for spot in row]
    return {square: spot.mark for square, spot in enumerate(spots) if spot.mark}


def merged_values(board, direction):
    slid = slide(board, direction)
    return [slid.board.cells[square] for square in slid.merges]


def longest_life(board):
    """The most moves that any play and any luck can get out of a board."""
    slid = [slide(board, direction).board for direction in legal_directions(board)]
    futures = [b.with_tile(at, value) for b in slid for at in b.empty_squares for value in (2, 4)]
    return max((1 + longest_life(future) for future in futures), default=0)


@pytest.mark.parametrize("name", EXAMPLES)
def test_try_it_opens_the_position_and_plays_out_as_pictured(client, name):
    example = EXAMPLES[name]
    assert Page(client.get(example.link)).values("data-board") == [example.position]
    if example.legs and not example.before.is_row:
        fields = {"board": example.position, "turn": 0, "moves": example.legs[0]}
        reply = client.post("/practice/move/", fields, headers={"HX-Request": "true"})
        assert Page(reply).values("data-board") == [str(example.after[0].board)]


@pytest.mark.parametrize(
    ("name", "before", "after", "points"),
    [
        ("once", (2, 2, 4, 0), (4, 4, 0, 0), 4),
        ("four", (2, 2, 2, 2), (4, 4, 0, 0), 8),
        ("three", (2, 2, 2, 0), (4, 2, 0, 0), 4),
        ("two_pairs", (2, 2, 4, 4), (4, 8, 0, 0), 12),
        ("gap", (64, 0, 0, 64), (128, 0, 0, 0), 128),
        ("blocked", (2, 4, 2, 0), (2, 4, 2, 0), 0),
    ],
)
def test_rows(name, before, after, points):
    [picture] = EXAMPLES[name].after
    assert [board.rows[0] for board in boards(name)] == [before, after]
    assert (picture.points, bool(picture.moves)) == (points, before != after)
    assert len(picture.rows) == 1
    assert "fresh" not in marks(picture).values()


def test_a_picture_says_in_words_what_it_shows():
    assert EXAMPLES["once"].before.text == "Vanilla 2, Vanilla 2, Strawberry 4, empty"
    assert STAGES["middle"].before.text.endswith("Row 3: 4, 8, 16, 4. Row 4: 256, 128, 64, 32.")


def test_the_first_move_shows_one_merge_and_one_arrival():
    [picture] = EXAMPLES["first_move"].after
    shown = {mark: square for square, mark in marks(picture).items()}
    assert picture.board.cells[shown["joined"]] == picture.points == 4
    assert shown["fresh"] in slide(boards("first_move")[0], LEFT).board.empty_squares


@pytest.mark.parametrize(("name", "status"), [("win", Status.WON), ("end", Status.OVER)])
def test_one_move_wins_or_ends_the_game(name, status):
    example = EXAMPLES[name]
    assert example.saved.game.status is Status.PLAYING
    assert play(example.saved.game, example.after[0].directions).game.status is status


def test_the_chain_folds_into_its_corner():
    before, after = boards("corner")
    assert EXAMPLES["corner"].after[0].route == "left, left, left"
    assert after.cells[CORNER] == sum(before.rows[-1])


def test_right_is_safe_where_up_loses_the_corner():
    before, right, up = boards("reserve")
    assert legal_directions(before) == [UP, RIGHT]
    assert right.rows[-1] == before.rows[-1]
    assert before.cells[CORNER] == before.top_tile != up.cells[CORNER]


def test_room_is_bought_with_points_and_a_pair():
    down, left = EXAMPLES["room"].after
    assert (down.route, left.route) == ("down", "left")
    assert down.free > left.free
    assert down.points < left.points
    assert merged_values(boards("room")[0], LEFT) == [32]
    assert not any(32 in merged_values(down.board, direction) for direction in Direction)


def test_greed_strands_the_top_tile_in_the_middle():
    example = EXAMPLES["greed"]
    [end] = example.after
    for move in end.moves:
        biggest = {way: max(merged_values(move.before, way), default=0) for way in Direction}
        assert biggest[move.direction] == max(biggest.values())
    assert len(end.moves) == len(end.directions)
    assert example.before.board.cells[CORNER] == end.top.value
    assert end.board.cells.index(end.top.value) in MIDDLE
    assert end.free < example.before.free


def test_the_rescue_lifts_the_intruder_and_steps_in():
    before, lifted, home = boards("rescue")
    assert before.cells[CORNER : CORNER + 2] == (2, before.top_tile)
    assert all(row[1] for row in before.rows)
    assert lifted.cells[CORNER : CORNER + 2] == (0, before.top_tile)
    assert home.cells[CORNER] == before.top_tile


def test_the_slip_lets_a_new_tile_into_the_corner():
    down, right = EXAMPLES["slip"].after
    assert marks(right)[CORNER] == "fresh"
    assert down.moves
    assert down.board.cells[CORNER] == down.top.value


def test_the_ruined_board_lasts_three_moves_at_best():
    [board] = boards("ruined")
    assert board.cells.index(board.top_tile) in MIDDLE
    assert longest_life(board) == 3


def test_the_tidy_board_is_a_snake_that_folds_into_one_tile():
    before, after = boards("tidy")
    snake = (*before.rows[-1], *reversed(before.rows[-2]))
    assert all(bigger >= smaller for bigger, smaller in pairwise(snake))
    assert after.top_tile == sum(before.cells)


def test_the_same_tiles_scattered_cannot_do_it_in_as_many_moves():
    [tidy] = EXAMPLES["tidy"].after
    assert sorted(boards("scattered")[0].cells) == sorted(boards("tidy")[0].cells)
    games = [EXAMPLES["scattered"].saved.game]
    for _ in tidy.moves:
        later = [play(game, [way]).game for game in games for way in legal_directions(game.board)]
        games = {game.board: game for game in later}.values()
    assert max(game.board.top_tile for game in games) < tidy.top.value


def test_a_second_winning_tile_makes_gold():
    _, pair, _ = boards("gold")
    assert pair.cells.count(2048) == 2
    assert EXAMPLES["gold"].after[-1].top.title == "Gold Cupcake"


def test_the_ignored_swipe_is_no_move_on_a_live_board():
    before, after = boards("ignored")
    assert after == before
    assert LEFT not in legal_directions(before)
    assert not is_stuck(before)


def test_the_stages_of_a_plain_game():
    opening, middle, won = (example.before.board for example in STAGES.values())
    assert len(opening.filled_squares) == 2
    assert list(middle.rows[-1]) == sorted(middle.cells, reverse=True)[:4]
    assert won.cells[CORNER] == 2048
