"""Each example shows what the words beside it claim."""

import pytest

from game.coach.habits.alike import unlike_neighbours
from game.coach.plan import HABITS, PLAN, best_moves, up_to
from game.domain.board import Direction, legal_directions, slide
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


@pytest.mark.parametrize("name", EXAMPLES)
def test_try_it_opens_the_position_and_plays_out_as_pictured(client, name):
    example = EXAMPLES[name]
    assert Page(client.get(example.link)).values("data-board") == [example.position]
    if example.moves and not example.before.is_row:
        fields = {"board": example.position, "turn": 0, "moves": example.moves[0]}
        reply = client.post("/practice/move/", fields, headers={"HX-Request": "true"})
        move = example.after[0].moves[-1]
        assert Page(reply).values("data-board") == [str(move.slide.board.with_tile(*move.new_tile))]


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


@pytest.mark.parametrize("name", HABITS)
def test_a_habits_picture_shows_a_choice_that_only_this_habit_settles(name):
    example, habit = EXAMPLES[name], HABITS[name]
    board, (better, worse) = example.before.board, example.moves
    assert {better, worse} <= set(best_moves(board, PLAN[: PLAN.index(habit)]))
    assert best_moves(board, up_to(habit)) == [better]


def noted(name):
    return [[picture.board.cells[at] for at in marks(picture)] for picture in EXAMPLES[name].after]


def test_a_habits_picture_marks_the_tiles_that_its_caption_names():
    assert noted("corner") == [[128], [128]]
    assert noted("row") == [[64], [32]]
    assert noted("way-out") == [[4, 4], [2]]
    assert noted("two-moves") == [[8, 2, 8, 2], []]
    assert noted("alike") == [[2, 4, 8, 16], [2, 8, 128]]


def test_the_habits_captions_are_true():
    assert legal_directions(boards("way-out")[2]) == [UP]
    _, right, left = boards("two-moves")
    assert merged_values(right, DOWN) == [16, 4]
    assert not any(merged_values(left, direction) for direction in Direction)
    _, right, left = boards("alike")
    assert (unlike_neighbours(right), unlike_neighbours(left)) == ([], [(4, 8), (8, 12)])


@pytest.mark.parametrize("name", [name for name in EXAMPLES if EXAMPLES[name].is_choice])
def test_no_better_move_goes_against_the_plan(name):
    assert best_moves(boards(name)[0])[0] == EXAMPLES[name].moves[0]


def test_right_is_safe_where_up_loses_the_corner():
    before, right, up = boards("reserve")
    assert legal_directions(before) == [UP, RIGHT]
    assert right.rows[-1] == before.rows[-1]
    assert before.cells[CORNER] == before.top_tile != up.cells[CORNER]


def test_room_is_bought_with_points_and_a_pair():
    down, left = EXAMPLES["room"].after
    assert (down.direction_names, left.direction_names) == ("Down", "Left")
    assert len(down.board.empty_squares) > len(left.board.empty_squares)
    assert down.points < left.points
    assert merged_values(boards("room")[0], LEFT) == [32]
    assert not any(32 in merged_values(down.board, direction) for direction in Direction)


def test_greed_strands_the_top_tile_in_the_middle():
    example = EXAMPLES["greed"]
    [end] = example.after
    for move in end.moves:
        biggest = {way: max(merged_values(move.before, way), default=0) for way in Direction}
        assert biggest[move.direction] == max(biggest.values())
    assert (len(end.moves), end.board.top_tile) == (8, 128)
    assert example.before.board.cells[CORNER] == end.board.top_tile
    assert end.board.cells.index(end.board.top_tile) in MIDDLE
    assert len(end.board.empty_squares) < len(example.before.board.empty_squares)


def test_the_rescue_lifts_the_intruder_and_steps_in():
    before, lifted, home = boards("rescue")
    assert before.cells[CORNER : CORNER + 2] == (2, before.top_tile)
    assert all(row[1] for row in before.rows)
    assert lifted.cells[CORNER : CORNER + 2] == (0, before.top_tile)
    assert home.cells[CORNER] == before.top_tile


def test_a_second_winning_tile_makes_gold():
    _, pair, _ = boards("gold")
    assert pair.cells.count(2048) == 2
    corner = EXAMPLES["gold"].after[-1].rows[-1][0].tile
    assert (corner.value, corner.name) == (4096, "Gold Cupcake")


def test_the_stages_of_a_plain_game():
    opening, middle, won = (example.before.board for example in STAGES.values())
    assert len(opening.filled_squares) == 2
    assert list(middle.rows[-1]) == sorted(middle.cells, reverse=True)[:4]
    assert won.cells[CORNER] == 2048
