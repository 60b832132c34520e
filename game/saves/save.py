"""The save as it lies in the session. Only this module knows that shape.

Each game and record is a part of its own, decoded only when it is asked for.
"""

import secrets
from collections.abc import Callable
from datetime import date
from math import isqrt
from typing import Any, TypeVar

from django.contrib.sessions.backends.base import SessionBase

from game.domain.board import Board
from game.domain.chance import SEED_LIMIT, seed_from
from game.domain.game import Game, Snapshot, Win
from game.domain.records import Diary, Record
from game.domain.symbols import from_symbols, to_symbols
from game.saves.checks import best_scores, number, sound_game, sound_record, typed
from game.saves.openings import read_origin, write_origin
from game.saves.saved_game import SavedGame, rules_of

T = TypeVar("T")

VERSION = 1


class UnreadableSaveError(Exception):
    """The save, or the part of it named, can't be opened."""

    def __init__(self, part: str | None = None, *, is_newer: bool = False) -> None:
        super().__init__(part)
        self.part = part
        self.is_newer = is_newer


class Save:
    def __init__(self, session: SessionBase | dict[str, Any]) -> None:
        self._session = session

    @property
    def exists(self) -> bool:
        """Raises if there is a save that this release can't open."""
        version = self._session.get("v")
        if type(version) is int and version == VERSION:
            return True
        if self._session.keys():
            raise UnreadableSaveError(is_newer=type(version) is int and version > VERSION)
        return False

    def begin(self) -> None:
        if not self.exists:
            self._session.update({"v": VERSION, "seed": secrets.randbelow(SEED_LIMIT)})

    def salvage(self, read: Callable[["Save"], T]) -> tuple[T, bool]:
        """Gives up whatever stops `read`, and no more, and says if there was any such thing.

        On the real session, only the player may ask for this.
        """
        try:
            return read(self), False
        except UnreadableSaveError as damage:
            if damage.part:
                del self._session[damage.part]
            else:
                self._session.clear()
            self.begin()
            return self.salvage(read)[0], True

    @property
    def seed(self) -> int:
        """Deals the games not yet played, so that looking at one writes nothing."""
        return self._read("seed", lambda seed: number(seed, "seed")) or 0

    @property
    def tag(self) -> str:
        """Tells this save from the one before an erase. Empty while there is none."""
        return f"{seed_from(f'tag:{self.seed}') % 16**6:06x}" if self.exists else ""

    @property
    def numbers(self) -> bool:
        return self._read("numbers", lambda shown: typed(shown, "numbers", bool)) or False

    def store_numbers(self, *, shown: bool) -> None:
        self._write("numbers", shown)

    def game(self, key: str, is_sound: Callable[[SavedGame], bool] = bool) -> SavedGame | None:
        saved = self._read(f"game:{key}", lambda packed: _unpack_game(key, packed))
        if saved and not is_sound(saved):
            raise UnreadableSaveError(f"game:{key}")
        return saved

    def store_game(self, key: str, saved: SavedGame) -> None:
        self._write(f"game:{key}", _pack_game(saved.game, write_origin(saved)))

    def record(self, key: str) -> Record:
        return self._read(f"record:{key}", _unpack_record) or Record()

    def store_record(self, key: str, record: Record) -> None:
        best = {str(size): score for size, score in record.best_by_size.items()}
        self._write(f"record:{key}", [record.played, record.won, record.top_tile, best])

    @property
    def diary(self) -> Diary:
        return self._read("diary", _unpack_diary) or Diary()

    def store_diary(self, diary: Diary) -> None:
        self._write("diary", [diary.day.isoformat(), diary.best, diary.streak])

    def _read(self, part: str, unpack: Callable[[Any], T]) -> T | None:
        if not self.exists or part not in self._session:
            return None
        try:
            return unpack(self._session[part])
        except (ValueError, TypeError, LookupError) as error:
            raise UnreadableSaveError(part) from error

    def _write(self, part: str, value: object) -> None:
        self.begin()
        self._session[part] = value


def _pack_game(game: Game, origin: object) -> list[object]:
    boards, scores = zip(*game.history, (game.board, game.score), strict=True)
    squares = to_symbols([value for board in boards for value in board.cells])
    flags = [game.win.value, game.started, game.leading]
    return [origin, game.seed, game.moves, game.turn, *flags, squares, list(scores)]


def _unpack_game(key: str, packed: Any) -> SavedGame:
    origin, seed, moves, turn, win, started, leading, squares, scores = packed
    *history, (board, score) = _unpack_snapshots(typed(squares, "boards", str), scores)
    opening, rival = read_origin(key, origin, seed, board.size)
    game = Game(
        rules=rules_of(opening),
        seed=opening.seed,
        board=board,
        score=score,
        moves=number(moves, "moves"),
        turn=number(turn, "turn"),
        history=tuple(history),
        win=Win(win),
        started=typed(started, "started", bool),
        leading=typed(leading, "leading", bool),
    )
    return SavedGame(opening, sound_game(game), rival)


def _unpack_snapshots(squares: str, scores: list[Any]) -> list[Snapshot]:
    area = isqrt(len(squares) // max(len(scores), 1)) ** 2
    if area * len(scores) != len(squares):
        raise ValueError("the boards are not square")
    cells = from_symbols(squares)
    return [
        Snapshot(Board(cells[start : start + area]), number(score, "score"))
        for start, score in zip(range(0, len(cells), area), scores, strict=True)
    ]


def _unpack_record(packed: Any) -> Record:
    played, won, top_tile, best = packed
    totals = number(played, "played"), number(won, "won"), number(top_tile, "top_tile")
    return sound_record(Record(*totals, best_scores(best)))


def _unpack_diary(packed: Any) -> Diary:
    day, best, streak = packed
    return Diary(date.fromisoformat(day), number(best, "best"), number(streak, "streak"))
