"""Reads a position as people paste it: from a forum, a spreadsheet, a program or a solver."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest
from math import isqrt
from urllib.parse import unquote_plus

from game.domain.board import Board
from game.domain.notation import (
    LONGEST_TEXT,
    NO_TILES,
    NOT_A_TILE,
    TOO_LONG,
    PositionError,
    board_of,
    is_tile,
    parse_board,
)
from game.domain.rules import SIZES
from game.domain.words import gettext_noop

Rows = list[list[str]]
# Tiles' names with their values. Where two share a name, the first counts.
Names = Iterable[tuple[str, int]]

SQUARES = [size**2 for size in SIZES]
EMPTY_WORDS = "x|o|null|none|nil|nan|empty|blank"
EMPTY_MARK = re.compile(rf"[-._*#?·•∙…–—□]*|{EMPTY_WORDS}", re.IGNORECASE)

# The semicolon is that of `&amp;`, as in a link that was copied out of HTML.
LINK = re.compile(r"[?&;]board=([^&#\s]*)", re.IGNORECASE)
LINKED_EDITION = re.compile(r"[?&;]edition=([\w-]+)", re.IGNORECASE)
# Quotes, code fences, Markdown's bold, and the invisible marks that come with copied text.
NOISE = re.compile(
    r"""```\w*|["'`‘’“”„«»\ufeff\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069]"""
    r"|\*\*(?=\d)|(?<=\d)\*\*"
)
SPREADSHEET_ERROR = re.compile(r"#?\bN/A\b|#DIV/0!", re.IGNORECASE)
LOOKALIKES = str.maketrans("│┃║\uff0c\u3001\u060c\uff1b\u061b", "|||,,,;;")
THOUSANDS = re.compile(r"\b([1-9]\d{0,2})[,.\u00a0\u202f ](\d{3})\b")
# What a program prints around its brackets: `board = np.array([…], dtype=int);`.
AROUND_BRACKETS = re.compile(
    r"\A[^\n,]*= *|\A\{?[^\W\d][\w.: ]*(?=[\[({])|, *dtype=\w+|(?<=[\]})]);"
)
EMPTY_BRACKETS = re.compile(r"\[ *\]|\( *\)")
# Brackets around one square, as in `[2][ ][4]`.
BOXED_SQUARE = re.compile(r"[\[(] *([^\s\[\](),;]+) *[\])]")
OPENING_BRACKETS = re.compile(r"[\[({]")
ROW_END = re.compile(r"[\])}][ ,]*|/|[\r\n\u2028]|\\n")
LABEL = re.compile(r"^ *(?:>+|[^\W\d][\w ]*[:=]|\d[:)]) *")
RULE = re.compile(r"[-=+|: ]*(?:---|===|\+-)[-=+|: ]*|.*[─━═].*")
WORD = re.compile(rf"\b(?!(?:{EMPTY_WORDS})\b)[^\W\d_]{{2,}}\b", re.IGNORECASE)
BETWEEN_SQUARES = re.compile(r" *[,;|\t] *| +")
NUMBER = re.compile(r"\d{1,9}(?:\.\d*)?(?:e\+0\d)?", re.IGNORECASE)
POWERS = re.compile(r"[0-9a-f._-]+", re.IGNORECASE)

TILES_OR_POWERS = gettext_noop(
    "These digits could be the tiles themselves, or their powers of two. For tiles, put "
    "spaces between them. For powers, where 4 means 16, put 0x in front."
)
LIST_OF_POWERS = gettext_noop(
    "“1” is no tile. If these are powers of two, write the tiles themselves: "
    "2 for 1, 4 for 2, 8 for 3."
)
# Translators: a solver is a program that plays 2048. Hex is base 16.
WRONG_DIGITS = gettext_noop("A solver's form is 16 hex digits, and this has %(count)s.")
WRONG_LENGTH = gettext_noop(
    "A board on one line needs 9, 16, 25 or 36 values, and this has %(count)s."
)


def read_position(text: str, names: Names = ()) -> Board:
    """Raises PositionError for what is wrong, and for what could mean two boards."""
    board = read_squares(text, names)
    if not board.top_tile:
        raise PositionError(NO_TILES)
    return board


def read_squares(text: str, names: Names = ()) -> Board:
    """As read_position, but the board may be empty."""
    if len(text) > LONGEST_TEXT:
        raise PositionError(TOO_LONG, most=LONGEST_TEXT)
    with suppress(PositionError):
        return parse_board(text)
    text = _plain(text)
    try:
        return _board(_numbered(text, names))
    except PositionError:
        # The name may have been a title, such as “Unicorn” above four whole rows.
        with suppress(PositionError):
            return _board(text)
        raise


def linked_edition(text: str) -> str:
    """The key that a pasted link names, if it does."""
    named = LINK.search(text) and LINKED_EDITION.search(text)
    return named[1] if named else ""


def _board(text: str) -> Board:
    pieces = ROW_END.split(OPENING_BRACKETS.sub("", _unboxed(text)))
    lines = _lines(pieces)
    rows = _powers(lines) or _unframed(lines)
    _refuse_words_for_tiles(rows, pieces)
    values = [[_value(word) for word in row] for row in _square(rows)]
    _refuse_powers(values)
    return board_of(values)


def _numbered(text: str, names: Names) -> str:
    """With each tile's name turned into its value. Longer names go first: Black Cat, then Cat."""
    for name, value in sorted(names, key=lambda pair: -len(pair[0])):
        words = _quiet(name).split()
        if any(map(str.isalpha, name)) and not EMPTY_MARK.fullmatch(name):
            spelling = "[ -]".join(map(re.escape, words))
            text = re.sub(rf"(?<!\w){spelling}(?!\w)", str(value), text, flags=re.IGNORECASE)
    return text


def _quiet(text: str) -> str:
    return NOISE.sub("", unicodedata.normalize("NFC", text)).translate(LOOKALIKES)


def _plain(text: str) -> str:
    if link := LINK.search(text):
        text = unquote_plus(link[1])
    text = _quiet(text)
    if error := SPREADSHEET_ERROR.search(text):
        raise PositionError(NOT_A_TILE, word=error[0])
    # 1,024 is one tile: 024 is no tile, so that comma can't part two squares.
    text = THOUSANDS.sub(lambda it: whole if is_tile(int(whole := it[1] + it[2])) else it[0], text)
    return re.sub(r"[^\S\t\r\n\u2028]", " ", text)


def _unboxed(text: str) -> str:
    return BOXED_SQUARE.sub(r" \1 ", EMPTY_BRACKETS.sub(" 0 ", AROUND_BRACKETS.sub("", text)))


def _lines(pieces: list[str]) -> list[str]:
    """One for each row, without the titles, scores and ruled lines around them."""
    lines = [LABEL.sub("", line).strip(" ") for line in pieces if not _is_decoration(line)]
    lines = [line for line in lines if line]
    column = [line.removesuffix(",") for line in lines]
    if len(column) in SQUARES and not any(map(BETWEEN_SQUARES.search, column)):
        return [" ".join(column)]
    if len(lines) != 1:
        return lines
    for mark in ";|":
        rows = [row.strip(" ") for row in lines[0].strip(mark).split(mark)]
        if len(rows) in SIZES:
            return rows
    return lines


def _is_decoration(line: str) -> bool:
    rest = LABEL.sub("", line)
    is_score = re.fullmatch(r"\d{1,3}(,\d{3})+ *|\d{1,8} *", rest)
    return bool(RULE.fullmatch(line) or _is_title(rest) or (rest != line and is_score))


def _is_title(line: str) -> bool:
    return len(WORD.findall(line)) >= max(1, len(re.findall(r"\d+", line)))


def _refuse_words_for_tiles(rows: Rows, pieces: list[str]) -> None:
    """`Vanilla Vanilla 0 0` passes for a title, until the board turns out to be a row short."""
    width = len(rows[0]) if rows else 0
    if rows and not len(rows) < width <= SIZES[-1]:
        return
    for line in filter(_is_title, [LABEL.sub("", piece) for piece in pieces]):
        cells = BETWEEN_SQUARES.split(line.strip("| "))
        has_squares = len(cells) >= width and any(map(_is_square, cells))
        if len(cells) == width or has_squares or not rows:
            raise PositionError(NOT_A_TILE, word=WORD.findall(line)[0][:20])


def _is_square(word: str) -> bool:
    value = _value(word)
    return bool(word) and value.isdecimal() and (value == "0" or is_tile(int(value)))


def _powers(lines: list[str]) -> Rows:
    """A solver's form: a hex digit for each square, whole or in rows. Empty for any other."""
    text = " ".join(lines).lower()
    words = re.split(r"[ ,;]+", text.removeprefix("0x").rstrip(",;"))
    digits = "".join(words)
    size = isqrt(len(digits))
    is_laid_out = len(words) == 1 or {len(words), *map(len, words)} == {size}
    if len(digits) not in SQUARES or not is_laid_out or not POWERS.fullmatch(digits):
        return []
    if all(word.isdigit() and is_tile(int(word)) and word[0] != "0" for word in words):
        return []
    digits = re.sub(r"[._-]", "0", digits)
    if digits.strip("0") and not digits.strip("0248") and not text.startswith("0x"):
        raise PositionError(TILES_OR_POWERS)
    return _square([["0" if digit == "0" else str(2 ** int(digit, 16)) for digit in digits]])


def _unframed(lines: list[str]) -> Rows:
    """The cells, without the blank ones that borders, margins and a trailing separator leave."""
    rows = [BETWEEN_SQUARES.split(line) for line in lines]
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and len(filled[0]) >= SQUARES[0]:
        [row] = filled
        return [row if len(row) in SQUARES or row[-1] else row[:-1]]
    # Where empty squares are written out, as 0 or a dot, a blank cell is only a margin.
    columns = [column for column in zip_longest(*filled, fillvalue="") if any(column)]
    inner = [list(row) for row in zip(*columns, strict=True)]
    marks = {_value(word) for row in inner for word in row}
    if _is_board(inner) and all(map(all, inner)) and ("0" in marks or not _is_board(rows)):
        return inner
    if _is_board(rows):
        return rows
    has_borders = all(line[0] == line[-1] == "|" for line in lines)
    for kept in (rows, filled):
        size = len(kept)
        is_framed = all(len(row) == size + 2 and not row[0] + row[-1] for row in kept)
        # Blank rows beside blank columns may be a bigger board's empty rim.
        if is_framed and (has_borders or kept is rows):
            return [row[1:-1] for row in kept]
        # With a blank first column too, there is no telling which of the two is the board's.
        if any(row[0] for row in kept) and all(_fits(row, size) for row in kept):
            return [row[:size] for row in kept]
    return rows


def _is_board(rows: Rows) -> bool:
    return len(rows) in SIZES and all(len(row) == len(rows) for row in rows)


def _fits(row: list[str], size: int) -> bool:
    return len(row) >= size and not any(row[size:])


def _square(rows: Rows) -> Rows:
    """One flat list is cut into rows."""
    if len(rows) != 1:
        return rows
    [flat] = rows
    if len(flat) == 1 and len(flat[0]) >= SQUARES[0] and POWERS.fullmatch(flat[0]):
        raise PositionError(WRONG_DIGITS, count=len(flat[0]))
    if len(flat) not in SQUARES:
        raise PositionError(WRONG_LENGTH, count=len(flat))
    size = isqrt(len(flat))
    return [flat[start : start + size] for start in range(0, len(flat), size)]


def _value(word: str) -> str:
    if EMPTY_MARK.fullmatch(word):
        return "0"
    is_whole = NUMBER.fullmatch(word) and float(word).is_integer()
    return str(int(float(word))) if is_whole else word


def _refuse_powers(rows: Rows) -> None:
    """A list such as 0 1 2 3 is powers of two, or a slip of the finger."""
    words = {word for row in rows for word in row}
    if "1" in words and words <= set(map(str, range(18))):
        raise PositionError(LIST_OF_POWERS)
