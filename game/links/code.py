"""A recording as the CODE in a link, and back.

People keep links, so nothing here may change. A new format gets a new version, beside this one.

A CODE is the version (1 character), the body's length (3), the body, and a check (4): a 3-byte
BLAKE2b of the version and the body. All are numbers in the alphabet of digits.py.

The body is one number. Dividing it by each field's number of choices in turn leaves that field as
the remainder. `_put_opening` and `_put_checkpoint` give the fields in order. What is left, in base
4, is a 1 and then a digit for each move. A position with a tile above 131072 doesn't fit its field,
so games.py writes it as a later start.
"""

import re
from contextlib import suppress
from datetime import date
from enum import StrEnum
from hashlib import blake2b
from string import ascii_lowercase, digits

from django.utils.formats import localize
from django.utils.translation import gettext_lazy as _

from game.domain.board import Board
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from game.links.digits import Reader, Writer, from_text, to_text

VERSION = "1"
NEWER_VERSIONS = tuple("23456789")
LENGTH_WIDTH = 3
CHECK_WIDTH = 4
# Keeps a link within the 4,500 characters that a proxy has to pass.
MOST_MOVES = 13_000
LONGEST_CODE = 100 + MOST_MOVES // 3

SIZES = (3, 4, 5, 6)
SEEDS = 2**48
KEY_LETTERS = ascii_lowercase + digits + "-_"
LONGEST_KEY = 16
DAYS = date.max.toordinal()
# How many powers of two a square may hold, with 0 for an empty one.
POSITION_POWERS = 18
CHECKPOINT_POWERS = 41
MOVES = "UDLR"
AS_DIGITS = str.maketrans(MOVES, "0123")


class Fault(StrEnum):
    CUT_SHORT = "cut-short"
    MISTYPED = "mistyped"
    TOO_LONG = "too-long"
    NEWER = "newer"
    ILLEGAL_MOVE = "illegal-move"


CAUSES = {
    Fault.CUT_SHORT: _("This link is cut short: part of it is missing."),
    Fault.MISTYPED: _("This link is mistyped: something in it has been changed."),
    Fault.TOO_LONG: _("This link is too long to be a game."),
    Fault.NEWER: _("This link comes from a newer version of the game."),
    Fault.ILLEGAL_MOVE: _("This link has an illegal move: move %(move)s is not possible."),
}


class BadLinkError(Exception):
    """The text is no game. The message says why, in a player's words."""

    def __init__(self, fault: Fault, move: int = 0, field: str = "") -> None:
        super().__init__(CAUSES[fault] % {"move": localize(move)})
        self.fault, self.move, self.field = fault, move, field


def write_code(recording: Recording) -> str:
    """Raises ValueError for a recording that the format has no room for."""
    if len(recording.letters) > MOST_MOVES:
        raise ValueError(f"a link holds at most {MOST_MOVES} moves")
    writer = Writer()
    _put_opening(writer, recording.opening)
    writer.put(recording.start is not None, 2)
    if recording.start:
        _put_checkpoint(writer, recording.start)
    # The leading 1 marks where the moves begin, which also gives their number.
    body = to_text(writer.finish(int("1" + recording.letters.translate(AS_DIGITS), len(MOVES))))
    return VERSION + to_text(len(body), LENGTH_WIDTH) + body + _check(body)


def read_code(text: str) -> Recording:
    """Raises BadLinkError. Only replaying the recording shows whether its moves are legal."""
    code = find_code(text)
    reader = Reader(from_text(code[1 + LENGTH_WIDTH : -CHECK_WIDTH]))
    opening = _take_opening(reader)
    start = _take_checkpoint(reader, opening.size) if reader.take(2) else None
    bits = f"{reader.rest:b}"
    letters = "".join([MOVES[int(bits[at : at + 2], 2)] for at in range(1, len(bits), 2)])
    if len(letters) > MOST_MOVES:
        raise BadLinkError(Fault.TOO_LONG)
    recording = Recording(opening, letters, start)
    boards = filter(None, (opening.position, start and start.board))
    # One game has one CODE, so anything else with a right check was not written by us.
    if not all(board.top_tile for board in boards) or write_code(recording) != code:
        raise BadLinkError(Fault.MISTYPED)
    return recording


def find_code(text: str) -> str:
    """The CODE that the text begins with, without whatever a chat program has done to it."""
    with suppress(BadLinkError):
        return _code_at_start(text)
    # Markdown escapes _ with a backslash, which a browser turns into a slash in a path.
    return _code_at_start(re.sub(r"[\\/]+(?=[-_])", "", text))


def _code_at_start(text: str) -> str:
    # An email program breaks a long line.
    code = re.split(r"[^\w-]", "".join(text.split()), maxsplit=1, flags=re.ASCII)[0]
    if code.startswith(NEWER_VERSIONS):
        raise BadLinkError(Fault.NEWER)
    end = 1 + LENGTH_WIDTH + from_text(code[1 : 1 + LENGTH_WIDTH]) + CHECK_WIDTH
    # A chat program may wrap a link in - or _ for emphasis, and a CODE has both among its letters.
    code = code[:end] + code[end:].rstrip("-_")
    if len(code) > LONGEST_CODE:
        raise BadLinkError(Fault.TOO_LONG)
    is_ours = code.startswith(VERSION)
    # Markdown leaves a last _ outside the link. The check says whether that is what is missing.
    whole = code + "_" * min(end - len(code), CHECK_WIDTH)
    if is_ours and len(whole) == end and _is_intact(whole):
        return whole
    # With its check right, it is the length that is wrong.
    is_short = len(code) < end <= LONGEST_CODE and not _is_intact(code)
    goes_on = re.match(r"[^/?#&]*\w", text.strip().removeprefix(code), re.ASCII)
    is_cut = is_short and (is_ours or not code) and not goes_on
    raise BadLinkError(Fault.CUT_SHORT if is_cut else Fault.MISTYPED)


def _is_intact(code: str) -> bool:
    return code.endswith(_check(code[1 + LENGTH_WIDTH : -CHECK_WIDTH]))


def _check(body: str) -> str:
    digest = blake2b((VERSION + body).encode(), digest_size=3).digest()
    return to_text(int.from_bytes(digest), CHECK_WIDTH)


def _put_opening(writer: Writer, opening: Opening) -> None:
    writer.put(SIZES.index(opening.size), len(SIZES))
    writer.put(opening.seed, SEEDS)
    writer.put(len(opening.edition), LONGEST_KEY + 1)
    for letter in opening.edition:
        writer.put(KEY_LETTERS.index(letter), len(KEY_LETTERS))
    writer.put(opening.day is not None, 2)
    if opening.day:
        writer.put(opening.day.toordinal() - 1, DAYS)
    writer.put(opening.position is not None, 2)
    if opening.position:
        _put_board(writer, opening.position, POSITION_POWERS)


def _take_opening(reader: Reader) -> Opening:
    size, seed = SIZES[reader.take(len(SIZES))], reader.take(SEEDS)
    key = [KEY_LETTERS[reader.take(len(KEY_LETTERS))] for _ in range(reader.take(LONGEST_KEY + 1))]
    day = date.fromordinal(reader.take(DAYS) + 1) if reader.take(2) else None
    position = _take_board(reader, size, POSITION_POWERS) if reader.take(2) else None
    return Opening("".join(key), seed, size, position, day)


def _put_checkpoint(writer: Writer, start: Checkpoint) -> None:
    powers = start.board.top_tile.bit_length()
    writer.put(powers - 1, CHECKPOINT_POWERS)
    _put_board(writer, start.board, powers)
    writer.put_figure(start.score)
    writer.put_figure(start.moves)


def _take_checkpoint(reader: Reader, size: int) -> Checkpoint:
    board = _take_board(reader, size, reader.take(CHECKPOINT_POWERS) + 1)
    return Checkpoint(board, reader.take_figure(), reader.take_figure())


def _put_board(writer: Writer, board: Board, powers: int) -> None:
    for value in board.cells:
        writer.put(max(value.bit_length() - 1, 0), powers)


def _take_board(reader: Reader, size: int, powers: int) -> Board:
    taken = [reader.take(powers) for _ in range(size * size)]
    return Board(tuple(2**power if power else 0 for power in taken))
