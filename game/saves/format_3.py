"""Each part of a cookie in format 3 as one short text; docs/saves.md gives the layout.

Format 3 only adds to format 2, so the readers take both. A reader raises ValueError or the like.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from game.domain.board import Board
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.game import Game, Win
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording, pack_moves, undo_history, unpack_moves
from game.domain.records import Record, Result
from game.domain.results import Listing, Listings, PastGame
from game.domain.rules import SIZES
from game.domain.symbols import from_symbols, to_symbols
from game.saves.checks import playable_size
from game.saves.saved_game import SavedGame, rules_of

WINS = (Win.AHEAD, Win.SHOWING, Win.PAST)
# Stands for a board that is the same as the one before it, or an edition that is the part's key.
SAME = "="
# Begins the results from format 3 on, where each has a mark and a time.
TIMED = 3


def pack_game(key: str, saved: SavedGame) -> str:
    game, (opening, letters, start), limit = saved.game, saved.recording, saved.undo_limit
    flags = WINS.index(game.win) * 4 + game.started * 2 + game.leading
    listed = 0 if saved.mark is None else saved.mark + 1
    numbers = [
        *(opening.seed, game.turn, game.moves, game.score, flags, saved.undos, saved.hints, listed),
        *(game.moves - limit.moves, game.score - limit.score),
        *(len(letters), limit.score - start.score if start else 0),
        opening.day.toordinal() if opening.day else 0,
        *(saved.rival or ()),
    ]
    extras = [_pack_numbers(saved.best_try or ()), saved.word]
    return ",".join(
        [
            _pack_numbers(numbers),
            _pack_board(game.board),
            _pack_board(limit.board, game.board),
            _pack_board(start.board if start else None, limit.board),
            _pack_board(opening.position),
            _to_text(pack_moves(letters)),
            SAME if opening.edition == key else opening.edition,
            *(extras if any(extras) else ()),
        ]
    )


def unpack_game(key: str, packed: str) -> SavedGame:
    numbers, now, undone, first, position, moves_text, edition, *extras = packed.split(",", 8)
    best_try, word = extras or ("", "")
    seed, turn, moves, score, flags, undos, hints, listed, *rest = _unpack_numbers(numbers)
    undo_steps, undo_points, length, recording_points, day, *rival = rest
    board = _unpack_board(now)
    opening = Opening(
        edition=key if edition == SAME else edition,
        seed=seed,
        size=playable_size(board.size),
        position=_unpack_board(position) if position else None,
        day=date.fromordinal(day) if day else None,
    )
    limit = Checkpoint(_unpack_board(undone, board), score - undo_points, moves - undo_steps)
    start = None
    if first:
        first_board = _unpack_board(first, limit.board)
        start = Checkpoint(first_board, limit.score - recording_points, moves - length)
    letters = unpack_moves(_to_bytes(moves_text), length)
    rules, history = rules_of(opening), undo_history(limit, letters[length - undo_steps :], seed)
    win, started, leading = WINS[flags // 4], bool(flags & 2), bool(flags & 1)
    return SavedGame(
        game=Game(rules, seed, board, score, moves, turn, history, win, started, leading),
        recording=Recording(opening, letters, start),
        rival=Result(*rival) if rival else None,
        undos=undos,
        hints=hints,
        mark=listed - 1 if listed else None,
        best_try=Result(*_unpack_numbers(best_try)) if best_try else None,
        word=word,
    )


def pack_record(record: Record) -> str:
    bests = map(record.best, SIZES)
    return _pack_numbers([record.played, record.won, record.top_tile.bit_length(), *bests])


def unpack_record(packed: str) -> Record:
    played, won, top_bits, *bests = _unpack_numbers(packed)
    best_by_size = {size: best for size, best in zip(SIZES, bests, strict=True) if best}
    return Record(max(played, won), won, _tile(top_bits), best_by_size)


def pack_calendar(calendar: Calendar) -> str:
    latest = calendar.latest
    days = sum(1 << (latest - day).days for day in calendar.days)
    numbers = [latest.toordinal(), days, calendar.streak]
    for day, best in calendar.bests:
        numbers += [day.toordinal(), *best]
    return _pack_numbers(numbers if calendar.earlier_day > date.min else numbers[:-4])


def unpack_calendar(packed: str) -> Calendar:
    ordinal, bits, streak, best_day, *rest = _unpack_numbers(packed)
    latest = date.fromordinal(ordinal)
    days = frozenset(latest - timedelta(back) for back in range(DAYS_KEPT) if bits >> back & 1)
    calendar = Calendar(days, streak, date.fromordinal(best_day), Result(*rest[:3]))
    if not rest[3:]:
        return calendar
    return calendar._replace(earlier_day=date.fromordinal(rest[3]), earlier_best=Result(*rest[4:]))


def pack_listings(listings: Listings) -> list[object]:
    editions = list(dict.fromkeys(listing.past.edition for listing in listings))
    # Results from format 2 stay as short as they were, so that its fullest save still fits.
    is_timed = any((mark, ended) != (past.score, 0) for past, mark, ended in listings)
    numbers, before = [], 0
    for (edition, size, score, top_tile, moves), mark, ended in listings:
        kind = editions.index(edition) * len(SIZES) + SIZES.index(size)
        numbers += [kind, score, top_tile.bit_length(), moves]
        numbers += [mark, ended - before] if is_timed else []
        before = ended
    packed: list[object] = [_pack_numbers(numbers), *editions]
    return [TIMED, *packed] if is_timed else packed


def unpack_listings(packed: list[Any]) -> Listings:
    width, (text, *editions) = (6, packed[1:]) if packed[0] == TIMED else (4, packed)
    numbers, listings, ended = _unpack_numbers(text), [], 0
    for at in range(0, len(numbers), width):
        kind, score, top_bits, moves, *rest = numbers[at : at + width]
        mark, wait = rest or (score, 0)
        ended += wait
        edition, size = divmod(kind, len(SIZES))
        past = PastGame(editions[edition], SIZES[size], score, _tile(top_bits), moves)
        listings.append(Listing(past, mark, ended))
    return tuple(listings)


def _tile(bits: int) -> int:
    return 1 << bits >> 1


def _pack_board(board: Board | None, before: Board | None = None) -> str:
    if board is None:
        return ""
    return SAME if board == before else to_symbols(board.cells)


def _unpack_board(text: str, before: Board | None = None) -> Board:
    return before if before and text == SAME else Board(from_symbols(text))


def _pack_numbers(numbers: Iterable[int]) -> str:
    """Seven bits a byte, the lowest first. The eighth says that more follow."""
    packed = bytearray()
    for number in numbers:
        rest = number
        while rest > 127:
            packed.append(rest & 127 | 128)
            rest >>= 7
        packed.append(rest)
    return _to_text(bytes(packed))


def _unpack_numbers(text: str) -> list[int]:
    numbers, number, shift = [], 0, 0
    for byte in _to_bytes(text):
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
    return numbers


def _to_text(packed: bytes) -> str:
    return b64encode(packed).decode().rstrip("=")


def _to_bytes(text: str) -> bytes:
    return b64decode(text + "==")
