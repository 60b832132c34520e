import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.domain.notation import PositionError
from game.domain.pasted import linked_edition, read_position
from tests.support.strategies import boards, seeded

POSITION = "0,0,2,4/0,8,0,0/0,0,0,0/2048,128,64,8"
ROWS = [row.split(",") for row in POSITION.split("/")]
NUMBERS = [[int(value) for value in row] for row in ROWS]


def written(between=" ", end="\n", empty="0", row="{}"):
    lines = (between.join(empty if value == "0" else value for value in line) for line in ROWS)
    return end.join(map(row.format, lines))


FORMS = {
    "our own": POSITION,
    "our link": f"https://example.org/practice/?board={POSITION.replace(',', '%2C')}&edition=2048",
    "lines": written(),
    "Windows": "\ufeff" + written(end="\r\n") + "\r\n\r\n",
    "old Mac": written(end="\r"),
    "escaped line ends": written(end="\\n"),
    "aligned": written("\u00a0   ", "\n\n", row="   {} "),
    "spreadsheet": written("\t", "\r\n", empty="") + "\r\n",
    "spreadsheet and spare rows": "My game,,,\n" + written(",") + "\n,,,\n,,,",
    "CSV": written(",", empty=""),
    "quoted CSV": written('";"', row='"{}"'),
    "trailing separators": written(";", row="{};"),
    "thousands": written("\t").replace("2048", "2,048"),
    "thousands among commas": written(",").replace("2048", '"2,048"'),
    "full width": written("\uff0c").replace("128", "\uff11\uff12\uff18"),
    "printed rows": "\n".join(map(str, NUMBERS)),
    "nested": str(NUMBERS),
    "indented JSON": json.dumps(NUMBERS, indent=2),
    "scientific": "\n".join(" ".join(f"{value:.3e}" for value in row) for row in NUMBERS),
    "tuples": str(tuple(map(tuple, NUMBERS))),
    "JSON": json.dumps({"board": NUMBERS}).replace(" 0,", " null,"),
    "C": "int board[4][4] = {" + written(", ", ",\n", row="{{{}}}") + "};",
    "NumPy": "array([" + written(". ", "\n ", row="[{}.]") + "], dtype=float32)",
    "MATLAB": f"[{written(end='; ')}]",
    "bars between rows": written(",", "|"),
    "Arabic": written("\u060c ", row="\u202b{}\u202c").replace("128", "١٢٨"),
    "separators at both ends": written(",", empty="", row=",{},"),
    "Japanese": written("\u3001"),
    "spreadsheet with a margin": "\t\t\t\t\n" + written("\t", row="\t{}"),
    "flat": f"[{written(',', ',')}]",
    "flat with a last comma": written(", ", ", ") + ",",
    "flat with spaces": written(end=" "),
    "flat with semicolons": written(";", ";"),
    "one value a line": written("\n"),
    "boxes": written("][", empty=" ", row="[{}]"),
    "Markdown": written(" | ", empty="", row="| {} |").replace("\n", "\n|:---|---|--|--|\n", 1),
    "ASCII art": written("|", "\n+--+--+--+--+\n", empty="  ", row="|{}|"),
    "box drawing": "┌──┬──┐\n" + written("│", empty=" ", row="│{}│") + "\n└──┴──┘",
    "forum": f"Help, move 412 of game 3!\n```text\n{written(row='> {}')}\n```\nScore: 20140",
    "bold": written().replace("2048", "**2048**"),
    "labelled": written(row="Row: {}", empty="."),
    "hex": "001203000000b763",
    "hex literal": "0x001203000000B763\n",
    "hex rows": "..12/.3../..../b763",
    "labelled hex": "Position: 0012 0300 0000 b763",
    **{f"{mark} for empty": written(empty=mark) for mark in (*".·-_xX*", "--", "None", "00")},
}


@pytest.mark.parametrize("form", FORMS)
def test_a_position_as_people_paste_it(form):
    assert str(read_position(FORMS[form])) == POSITION


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("0x020000048", "0,4,0/0,0,0/0,16,256"),
        ("\t2\t\n\t\t\n\t\t4", "0,2,0/0,0,0/0,0,4"),
        ("2,128,256,0,0,0,0,0,", "2,128,256/0,0,0/0,0,0"),
        ("\t\t\t\n\t2\t\t\n\t\t2\t\n\t\t\t\n", "0,0,0,0/0,2,0,0/0,0,2,0/0,0,0,0"),
    ],
)
def test_near_misses_have_one_meaning(text, position):
    assert str(read_position(text)) == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "3 to 6 rows, and this has 0"),
        ("0020000400000008", "the tiles themselves, or their powers"),
        ("0020\n0004\n0000\n2008", "the tiles themselves, or their powers"),
        ("0 1 2\n0 0 3\n4 5 6", "If these are powers of two"),
        ("001203012451876", "16 hex digits, and this has 15"),
        ("0000000000000000", "no tiles"),
        ("1024 2048 4096 8192", "9, 16, 25 or 36 values, and this has 4"),
        ("[2,0,0,0,0,0,0,0,0,4]", "9, 16, 25 or 36 values, and this has 10"),
        ("2 0 0\n0 4\n0 0 0", "row 2 needs 3 values and has 2"),
        ("\t2\t4\t\n\t2\t4\t\n\t8\t2\t", "row 1 needs 3 values and has 4"),
        ("2 0 0\n0 six 0\n0 0 0", "“six” is no tile"),
        ("Vanilla Vanilla 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2", "“Vanilla” is no tile"),
        ("2 0 0\n0 Red Velvt 0 0\n0 0 0", "“Red” is no tile"),
        ("2 0 0\n0 #N/A 0\n0 0 0", "“#N/A” is no tile"),
        ("2 0 0\n0 -2 0\n0 0 0", "“-2” is no tile"),
        ("2 0 0\n0 2.5 0\n0 0 0", "“2.5” is no tile"),
        ("2 0 0\n" * 200, "at most 1000 characters"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cause(text, cause):
    with pytest.raises(PositionError, match=cause):
        read_position(text)


@seeded
@given(boards, st.sampled_from([" ", ", ", "\t", ";", " | "]), st.sampled_from("0.-"))
def test_any_board_comes_back_from_rows_and_from_a_flat_list(board, between, empty):
    rows = [between.join(str(value or empty) for value in row) for row in board.rows]
    assert read_position("\n".join(rows)) == read_position(between.join(rows)) == board


@seeded
@given(boards, st.sampled_from("\t,;"), st.sampled_from(["\n", "\r\n"]), st.booleans())
def test_any_range_of_a_spreadsheet_keeps_its_size_however_much_is_blank(board, between, end, rim):
    last = board.size - 1
    rows = [
        [0 if rim and {row, column} & {0, last} else value for column, value in enumerate(values)]
        for row, values in enumerate(board.rows)
    ]
    rows[1][1] = 2
    text = "".join(between.join(str(value or "") for value in row) + end for row in rows)
    assert [list(row) for row in read_position(text).rows] == rows


NAMES = [("Cat", 2), ("Black Cat", 256), ("Crème brûlée", 4), ("Jack-o'-Lantern", 8), ("Cat", 64)]


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("Cat cat 0\n. BLACK CAT .\n0 0 16", "2,2,0/0,256,0/0,0,16"),
        ("Cre\u0300me brûlée\t\t\n\tJack-o’-Lantern\t\n\t\t\n", "4,0,0/0,8,0/0,0,0"),
        ('[["Cat", 0, 0], [0, 0, 0], [0, 0, "Black Cat"]]', "2,0,0/0,0,0/0,0,256"),
        ("Black Cat\n2 0 0\n0 0 0\n0 0 4", "2,0,0/0,0,0/0,0,4"),
    ],
)
def test_tiles_may_go_by_their_names(text, position):
    assert str(read_position(text, NAMES)) == position


def test_a_misspelt_name_is_blamed_and_not_its_neighbour():
    with pytest.raises(PositionError, match="“Cats” is no tile"):
        read_position("Cat Cats 0\n0 0 0\n0 0 0", NAMES)


def test_no_name_changes_what_a_number_or_an_empty_square_means():
    names = [("X", 8), ("4", 2), ("", 16)]
    assert str(read_position("x 4 x\nx x x\nx x x", names)) == "0,4,0/0,0,0/0,0,0"


@seeded
@given(st.text("0124x8f ,;|/\t\n[]().-:²", max_size=60))
def test_any_text_is_a_board_or_a_refusal(text):
    with suppress(PositionError):
        assert read_position(text).top_tile >= 2


def test_only_a_link_names_an_edition():
    link = f"https://example.com/practice/?board={POSITION}"
    assert linked_edition(f"{link}&edition=halloween") == "halloween"
    assert linked_edition(link) == linked_edition(f"{POSITION} &edition=halloween") == ""


def test_a_title_is_not_blamed_for_a_missing_row():
    with pytest.raises(PositionError, match="not square"):
        read_position("Puzzle\n2 4 8 16\n0 0 0 2\n0 0 0 0")
