"""The save file: versioned JSON that any server can read, whatever its key."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.bakery.contents import SaveContents
from game.bakery.file_games import count, read_game, read_old_game, read_result, write_game
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.records import Record
from game.domain.results import RESULTS_KEPT, PastGame
from game.editions import EDITIONS
from game.play.modes import MODES
from game.saves.checks import number, playable_size, sound_record, typed
from game.saves.format_1 import read_day, unpack_calendar
from game.saves.saved_game import SavedGame

FORMAT = "2048-cupcakes-save"
VERSION = 2
LARGEST_FILE = 60 * 1024


class SaveFileError(Exception):
    """The file is refused. The message says why, in a player's words."""


def write_file(contents: SaveContents) -> str:
    calendar = contents.calendar
    document = {
        "format": FORMAT,
        "version": VERSION,
        "numbers": contents.numbers,
        "games": {key: write_game(saved) for key, saved in contents.games.items()},
        "records": {key: _write_record(record) for key, record in contents.records.items()},
        "daily": {
            "days": sorted(calendar.days),
            "streak": calendar.streak,
            "best": {"day": calendar.best_day, **calendar.best._asdict()},
        },
        "results": [past._asdict() for past in contents.past_games],
        "finished": contents.finished and write_game(contents.finished),
    }
    return json.dumps(document, indent=1, default=str) + "\n"


def read_file(content: bytes) -> SaveContents:
    document = _document(content)
    is_old = document["version"] == 1
    with _reading("this file"):
        games = typed(document["games"], "the list of games", dict)
        records = typed(document["records"], "the list of records", dict)
        results = [] if is_old else typed(document["results"], "the list of results", list)
        finished = None if is_old else document["finished"]
        unknown = (games.keys() - MODES.keys()) | (records.keys() - EDITIONS.keys())
        return SaveContents(
            games={
                key: _read_game(key, games[key], is_old=is_old) for key in MODES if key in games
            },
            records={key: _read_record(key, records[key]) for key in EDITIONS if key in records},
            calendar=_read_calendar(document["daily"], is_old=is_old),
            past_games=tuple(map(_read_past_game, results[-RESULTS_KEPT:])),
            finished=None if finished is None else read_game(finished),
            numbers=typed(document["numbers"], "the Numbers choice", bool),
            passed_over=tuple(sorted(_printable(key[:40]) for key in unknown)),
        )


def _document(content: bytes) -> dict[str, Any]:
    if not content:
        raise SaveFileError("This file is empty.")
    try:
        # Given bytes, json sees for itself whether they are UTF-8 or UTF-16, with a mark or not.
        document = json.loads(content, parse_float=_whole_if_it_is)
    except (ValueError, RecursionError):
        raise SaveFileError("This file is damaged or cut short, or it is not a save.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveFileError("This file is not a 2048 Cupcakes save.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise SaveFileError("This file is damaged: it doesn't say which version made it.")
    if version > VERSION:
        raise SaveFileError(
            "This file comes from a newer version of the game. It will open here once this site "
            "is upgraded."
        )
    return document


def _whole_if_it_is(text: str) -> float:
    """Some programs write every number back with a point."""
    value = float(text)
    return int(value) if value.is_integer() else value


@contextmanager
def _reading(part: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError):
        raise SaveFileError(f"Something is missing from {part}, so it can't be restored.") from None
    except ValueError as error:
        cause = _printable(str(error).rstrip(".")[:200])
        raise SaveFileError(f"Something is damaged in {part}: {cause}.") from None


def _printable(text: str) -> str:
    """JSON can spell half a surrogate pair, which no page could carry."""
    return text.encode(errors="replace").decode()


def _read_game(key: str, data: Any, *, is_old: bool) -> SavedGame:
    with _reading(f"the file's {MODES[key].name} game"):
        saved = read_old_game(key, data) if is_old else read_game(data)
        if not MODES[key].could_deal(saved):
            raise ValueError("it is never dealt that way")
        return saved


def _write_record(record: Record) -> dict[str, object]:
    played, won, top_tile, best = record
    return {"played": played, "won": won, "top_tile": top_tile, "best": dict(best)}


def _read_record(key: str, data: Any) -> Record:
    with _reading(f"the file's {EDITIONS[key].name} records"):
        played, won = count(data["played"], "games"), count(data["won"], "wins")
        return sound_record(played, won, data["top_tile"], data["best"])


def _read_past_game(data: Any) -> PastGame:
    with _reading("the file's recent results"):
        edition = typed(data["edition"], "an edition", str)[:64]
        return PastGame(edition, playable_size(data["size"]), *read_result(data))


def _read_calendar(data: Any, *, is_old: bool) -> Calendar:
    with _reading("the file's daily bakes"):
        streak = count(data["streak"], "days in a row")
        if is_old:
            return unpack_calendar([data["day"], number(data["best"], "the best score"), streak])
        days = set(map(read_day, typed(data["days"], "the list of days", list)))
        latest = max(days, default=None)
        kept = frozenset(day for day in days if latest and (latest - day).days < DAYS_KEPT)
        return Calendar(kept, streak, read_day(data["best"]["day"]), read_result(data["best"]))
