"""Reads a position as people paste it: from a forum, a spreadsheet, a program or a solver."""

import re
from contextlib import suppress
from math import isqrt
from urllib.parse import unquote_plus

from game.domain.board import Board
from game.domain.notation import LONGEST_TEXT, PositionError, is_tile, parse_board
from game.domain.rules import SIZES

Rows = list[list[str]]

SQUARES = [size**2 for size in SIZES]
EMPTY_WORDS = "x|o|null|none|nil|nan|empty|blank"
EMPTY_MARK = re.compile(rf"[-._*#?·•∙…–—□]*|{EMPTY_WORDS}", re.IGNORECASE)

LINK = re.compile(r"[?&]board=([^&#\s]*)", re.IGNORECASE)
# Quotes, code fences, Markdown's bold, and the invisible marks that come with copied text.
NOISE = re.compile(r"""```\w*|["'`‘’“”\ufeff\u200b-\u200f]|\*\*(?=\d)|(?<=\d)\*\*""")
SPREADSHEET_ERROR = re.compile(r"#?\bN/A\b|#DIV/0!", re.IGNORECASE)
LOOKALIKES = str.maketrans("│┃║\uff0c\uff1b", "|||,;")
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


def read_position(text: str) -> Board:
    """Raises PositionError for what is wrong, and for what could mean two boards."""
    if len(text) > LONGEST_TEXT:
        return parse_board(text)
    with suppress(PositionError):
        return parse_board(text)
    lines = _lines(_plain(text))
    rows = _powers(lines) or _square(_unframed([BETWEEN_SQUARES.split(line) for line in lines]))
    values = [[_value(word) for word in row] for row in rows]
    _refuse_powers(values)
    return parse_board("/".join(map(",".join, values)))


def _plain(text: str) -> str:
    if link := LINK.search(text):
        text = unquote_plus(link[1])
    text = NOISE.sub("", text).translate(LOOKALIKES)
    if error := SPREADSHEET_ERROR.search(text):
        raise PositionError(f"“{error[0]}” is no tile. Write 0 for an empty square.")
    # 1,024 is one tile: 024 is no tile, so that comma can't part two squares.
    text = THOUSANDS.sub(lambda it: whole if is_tile(int(whole := it[1] + it[2])) else it[0], text)
    text = re.sub(r"[^\S\t\r\n\u2028]", " ", text)
    return BOXED_SQUARE.sub(r" \1 ", EMPTY_BRACKETS.sub(" 0 ", AROUND_BRACKETS.sub("", text)))


def _lines(text: str) -> list[str]:
    """One for each row, without the titles, scores and ruled lines around them."""
    pieces = ROW_END.split(OPENING_BRACKETS.sub("", text))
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
    """A row that is taken for a title leaves a board that isn't square, so none is misread."""
    rest = LABEL.sub("", line)
    is_title = len(WORD.findall(rest)) >= len(re.findall(r"\d+", rest)) and WORD.search(rest)
    is_score = re.fullmatch(r"\d{1,3}(,\d{3})+ *|\d{1,8} *", rest)
    return bool(RULE.fullmatch(line) or is_title or (rest != line and is_score))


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
        raise PositionError(
            "These digits could be the tiles themselves, or their powers of two. For tiles, put "
            "spaces between them. For powers, where 4 means 16, put 0x in front."
        )
    return _square([["0" if digit == "0" else str(2 ** int(digit, 16)) for digit in digits]])


def _unframed(rows: Rows) -> Rows:
    """Without the blank cells that a table's borders and a trailing separator leave."""
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and len(filled[0]) >= SQUARES[0]:
        [row] = filled
        return [row if len(row) in SQUARES or row[-1] else row[:-1]]
    for kept in (rows, filled):
        size = len(kept)
        if all(len(row) == size + 2 and not row[0] + row[-1] for row in kept):
            return [row[1:-1] for row in kept]
        # With a blank first column too, there is no telling which of the two is the board's.
        if any(row[0] for row in kept) and all(_fits(row, size) for row in kept):
            return [row[:size] for row in kept]
    return rows


def _fits(row: list[str], size: int) -> bool:
    return len(row) >= size and not any(row[size:])


def _square(rows: Rows) -> Rows:
    """One flat list is cut into rows."""
    if len(rows) != 1:
        return rows
    [flat] = rows
    if len(flat) == 1 and len(flat[0]) >= SQUARES[0] and POWERS.fullmatch(flat[0]):
        count = len(flat[0])
        raise PositionError(f"A solver's form is 16 hex digits, and this has {count}.")
    if len(flat) not in SQUARES:
        counts = ", ".join(map(str, SQUARES[:-1]))
        raise PositionError(
            f"A board on one line needs {counts} or {SQUARES[-1]} values, and this has {len(flat)}."
        )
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
        raise PositionError(
            "“1” is no tile. If these are powers of two, write the tiles themselves (2 for 1, "
            "4 for 2, 8 for 3), or one hex digit a square with no spaces."
        )
