"""The save as it lies in the session: named parts, each decoded only when it is asked for."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.contrib.sessions.backends.base import SessionBase
from django.utils import timezone

from game.coach.training import Training
from game.domain.calendar import Calendar
from game.domain.chance import SEED_LIMIT, seed_from
from game.domain.game import Game
from game.domain.past_games import PastGames
from game.domain.records import Record
from game.saves import format_1, format_3, format_4
from game.saves.checks import number, typed
from game.saves.saved_game import CHALLENGE_KEY, SavedGame
from game.saves.training import pack_training, unpack_training

T = TypeVar("T")

VERSION = 4


class UnreadableSaveError(Exception):
    """The save, or the part of it named, can't be opened."""

    def __init__(self, part: str | None = None, *, is_newer: bool = False) -> None:
        super().__init__(part)
        self.part = part
        self.is_newer = is_newer


class Save:
    """Reading never changes the session. The calendar keeps its released name, "diary"."""

    def __init__(self, session: SessionBase | dict[str, Any], seed: int | None = None) -> None:
        """`seed` is for a save that has not begun yet. Left out, it is random."""
        self._session = session
        self._first_seed = seed or secrets.randbelow(SEED_LIMIT)
        # Of the games that this request has listed. Only those may still lose their first moves.
        self.new_marks: set[int] = set()

    @property
    def exists(self) -> bool:
        """Raises if there is a save that this release can't open."""
        version = self._session.get("v")
        if type(version) is int and 1 <= version <= VERSION:
            return True
        if self._session.keys():
            raise UnreadableSaveError(is_newer=type(version) is int and version > VERSION)
        return False

    @property
    def parts(self) -> dict[str, Any]:
        """A copy of all that the cookie holds."""
        return dict(self._session.items())

    def begin(self) -> None:
        if not self.exists:
            self._session.update({"v": VERSION, "seed": self._first_seed})

    def salvage(self, read: Callable[["Save"], T]) -> tuple[T, bool]:
        """Deletes each part that `read` fails on. Returns its result, and whether any was deleted.

        Use it on a copy, unless the player has agreed to Start afresh or to a restore.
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
        if not self.exists:
            return self._first_seed
        return self._read("seed", lambda seed: number(seed, "seed")) or 0

    def seed_for(self, key: str, turn: int) -> int:
        """Deals follow from the save, so a GET can show a new board without a write."""
        return seed_from(f"{self.seed}:{key}:{turn}")

    @property
    def tag(self) -> str:
        """Tells this save from the one before an erase."""
        return f"{seed_from(f'tag:{self.seed}') % 16**6:06x}"

    @property
    def numbers(self) -> bool:
        return self._read("numbers", lambda shown: typed(shown, "numbers", bool)) or False

    def store_numbers(self, *, shown: bool) -> None:
        self._write("numbers", shown)

    @property
    def training(self) -> Training:
        return self._read("coach", unpack_training) or Training()

    def store_training(self, training: Training) -> None:
        self._write("coach", pack_training(training))

    def keys(self, kind: str) -> list[str]:
        """Of every "game" or every "record", whether this server offers it or not."""
        names = [part.partition(":") for part in self.parts] if self.exists else []
        return [key for prefix, _, key in names if prefix == kind and not key.startswith("/")]

    def game(self, key: str, is_valid: Callable[[SavedGame], bool] = bool) -> SavedGame | None:
        saved = self._read(f"game:{key}", lambda packed: _format(packed).unpack_game(key, packed))
        if saved and not is_valid(saved):
            raise UnreadableSaveError(f"game:{key}")
        return saved

    def store_game(self, key: str, saved: SavedGame) -> None:
        self._write(f"game:{key}", format_4.pack_game(key, saved))

    def remove(self, key: str) -> None:
        """Takes out a game and its record."""
        for part in (f"game:{key}", f"record:{key}"):
            self._session.pop(part, None)

    def record(self, key: str) -> Record:
        record = self._read(f"record:{key}", lambda packed: _format(packed).unpack_record(packed))
        return record or Record()

    def store_record(self, key: str, record: Record) -> None:
        self._write(f"record:{key}", format_4.pack_record(record))

    def count_move(self, key: str, before: Game, game: Game) -> None:
        browser, now = int(self.tag, 16), int(timezone.now().timestamp())
        self.store_record(key, self.record(key).after(before, game, browser, now))

    @property
    def calendar(self) -> Calendar:
        calendar = self._read("diary", lambda packed: _format(packed).unpack_calendar(packed))
        return calendar or Calendar()

    def store_calendar(self, calendar: Calendar) -> None:
        self._write("diary", format_4.pack_calendar(calendar))

    @property
    def past_games(self) -> PastGames:
        if self._session.get("v") == VERSION:
            return self._read("past", format_4.unpack_past_games) or ()
        return format_3.one_list(
            results=self._read("results", format_3.unpack_results) or (),
            finished=self.game(format_3.FINISHED),
            best_run=self.game(format_3.BEST_RUN),
            challenge=self.game(CHALLENGE_KEY),
            best_try=self._read(f"game:{CHALLENGE_KEY}", format_3.unpack_best_try),
        )

    def store_past_games(self, games: PastGames) -> None:
        self._write("past", format_4.pack_past_games(games))
        if any(one.is_finished for one in games):
            self._write("has_finished", True)

    @property
    def has_finished_a_game(self) -> bool:
        """Every move asks this, so it is answered without reading the list."""
        return "has_finished" in self._session or "results" in self._session

    def _read(self, part: str, unpack: Callable[[Any], T]) -> T | None:
        if not self.exists or part not in self._session:
            return None
        try:
            return unpack(self._session[part])
        except (ValueError, TypeError, LookupError, ArithmeticError) as error:
            raise UnreadableSaveError(part) from error

    def _write(self, part: str, value: object) -> None:
        self.begin()
        if self._session["v"] != VERSION:
            self._upgrade()
        self._session[part] = value

    def _upgrade(self) -> None:
        """Repacks the games and the past games. Records and the calendar are read as they are."""
        past_games, _ = Save(self.parts).salvage(lambda copy: copy.past_games)
        self._session["v"] = VERSION
        for part in format_3.PARTS:
            self._session.pop(part, None)
        if past_games:
            self.store_past_games(past_games)
        for key in self.keys("game"):
            with suppress(UnreadableSaveError):
                if saved := self.game(key):
                    self.store_game(key, saved)


def _format(packed: object) -> Any:
    return format_4 if isinstance(packed, str) else format_1
