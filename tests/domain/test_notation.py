import pytest
from hypothesis import given

from game.domain.board import Board
from game.domain.notation import PositionError, parse_board
from tests.support.strategies import boards, seeded


@seeded
@given(boards)
def test_the_text_form_round_trips(board):
    assert parse_board(str(board)) == board


def test_rows_run_from_the_top():
    assert str(Board((2, 4, 0, 0, 0, 0, 0, 0, 8))) == "2,4,0/0,0,0/0,0,8"


@pytest.mark.parametrize(
    "typed",
    [
        " 2, 4, 0 / 0, 0, 0 / 0, 0, 8 ",
        "2,4,0/0,0,0/0,0,8/",
        "2,4,0,/0,0,0,/0,0,8,",
        "2 4 0/0 0 0/0 0 8",
    ],
)
def test_spaces_and_a_trailing_separator_are_forgiven(typed):
    assert str(parse_board(typed)) == "2,4,0/0,0,0/0,0,8"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "3 to 6 rows, and this has 0"),
        ("2,2/2,2", "3 to 6 rows, and this has 2"),
        ("/".join(["2,0,0,0,0,0,0"] * 7), "3 to 6 rows, and this has 7"),
        ("2,0,0/0,0/0,0,0", "row 2 needs 3 values and has 2"),
        ("2,0,0/0,3,0/0,0,0", "“3” is no tile"),
        ("2,0,0/0,1,0/0,0,0", "“1” is no tile"),
        ("2,0,0/0,-2,0/0,0,0", "“-2” is no tile"),
        ("2,0,0/0,,0/0,0,0", "“” is no tile"),
        ("2,0,0/0,²,0/0,0,0", "“²” is no tile"),
        (f"{2**39},{2**39},0/0,0,0/0,0,0", "bigger than any game can make"),
        ("0,0,0/0,0,0/0,0,0", "no tiles"),
        ("2" * 1001, "at most 1000 characters"),
    ],
)
def test_nonsense_is_refused_with_its_cause(text, cause):
    with pytest.raises(PositionError, match=cause):
        parse_board(text)
