"""The save file: versioned JSON that any server can read, whatever its key."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from game.bakery.contents import RECORD_KEYS, SaveContents
from game.bakery.file_games import count, read_game, read_old_game, read_result, write_game
from game.bakery.file_results import read_past_games, read_record, write_past_game, write_record
from game.coach.training import Training
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.notation import PositionError
from game.domain.records import Result
from game.play.modes import MODES
from game.saves.checks import WrongValueError, typed
from game.saves.format_1 import read_day, unpack_calendar
from game.saves.saved_game import CHALLENGE_KEY, SavedGame
from game.saves.training import checked_training
from game.words import position_problem

FORMAT = "2048-cupcakes-save"
VERSION = 4
LARGEST_FILE = 60 * 1024


class SaveFileError(Exception):
    """The file is refused. The message says why, in a player's words."""


def write_file(contents: SaveContents) -> str:
    calendar, training = contents.calendar, contents.training
    document = {
        "format": FORMAT,
        "version": VERSION,
        "tag": contents.tag,
        "numbers": contents.numbers,
        "coach": training._asdict() | {"rosettes": sorted(training.rosettes)},
        "games": {key: write_game(saved) for key, saved in contents.games.items()},
        "records": {key: write_record(record) for key, record in contents.records.items()},
        "daily": {
            "days": sorted(calendar.days),
            "streak": calendar.streak,
            "best": {"day": calendar.best_day, **calendar.best._asdict()},
            "earlier_best": {"day": calendar.earlier_day, **calendar.earlier_best._asdict()},
        },
        "results": [write_past_game(past) for past in contents.past_games],
    }
    return json.dumps(document, indent=1, default=str) + "\n"


def read_file(content: bytes) -> SaveContents:
    document = _document(content)
    version = document["version"]
    is_old = version == 1
    with _reading(_("This file is damaged.")):
        games = typed(document["games"], "games", dict)
        records = typed(document["records"], "records", dict)
        unknown = (games.keys() - MODES.keys()) | (records.keys() - RECORD_KEYS)
        saved = {key: _read_game(key, games[key], is_old=is_old) for key in MODES if key in games}
        return SaveContents(
            games=saved,
            records={key: read_record(records[key]) for key in RECORD_KEYS if key in records},
            calendar=_read_calendar(document["daily"], version),
            past_games=read_past_games(document, saved.get(CHALLENGE_KEY)),
            numbers=typed(document["numbers"], "numbers", bool),
            training=_read_training(document.get("coach")),
            tag=typed(document.get("tag", ""), "tag", str),
            passed_over=tuple(sorted(key[:40] for key in unknown)),
        )


def _document(content: bytes) -> dict[str, Any]:
    if not content:
        raise SaveFileError(_("This file is empty."))
    try:
        document = json.loads(content, parse_float=_whole_if_it_is)
        # JSON can spell half a surrogate pair, which no page could show. This refuses it.
        json.dumps(document, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise SaveFileError(_("This file is damaged or cut short, or it is not a save.")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveFileError(_("This file is not a save of this game."))
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise SaveFileError(f"{_('This file is damaged.')} {WrongValueError('version')}")
    if version > VERSION:
        raise SaveFileError(
            _(
                "This file comes from a newer version of the game. It will open here once this "
                "site is upgraded."
            )
        )
    return document


def _whole_if_it_is(text: str) -> float:
    """Some programs write every number back with a point."""
    value = float(text)
    return int(value) if value.is_integer() else value


@contextmanager
def _reading(where: str) -> Iterator[None]:
    """Refuses with two sentences: where the damage is, and what it is."""
    try:
        yield
    except (KeyError, TypeError, ValueError) as error:
        raise SaveFileError(f"{where} {_cause(error)}") from None


def _cause(error: Exception) -> str:
    if isinstance(error, PositionError):
        return position_problem(error)
    if isinstance(error, KeyError):
        # Translators: about a damaged save file. field is an English key in it, such as "score".
        return _("The entry “%(field)s” is missing.") % {"field": error.args[0]}
    return str(error) if isinstance(error, ValueError) else _("A part of it is missing.")


def _read_game(key: str, data: Any, *, is_old: bool) -> SavedGame:
    # Translators: name is an edition or a way to play, such as Halloween or Practice.
    with _reading(_("The game “%(name)s” in this file is damaged.") % {"name": MODES[key].name}):
        saved = read_old_game(key, data) if is_old else read_game(data)
        if not MODES[key].could_deal(saved):
            raise WrongValueError("origin" if is_old else "opening")
        return saved


def _read_training(data: Any) -> Training:
    if data is None:
        return Training()
    return checked_training(*[data[field] for field in Training._fields])


def _read_calendar(data: Any, version: int) -> Calendar:
    streak = count(data["streak"], "streak")
    if version == 1:
        return unpack_calendar([data["day"], data["best"], streak])
    days = set(map(read_day, typed(data["days"], "days", list)))
    latest = max(days, default=None)
    kept = frozenset(day for day in days if latest and (latest - day).days < DAYS_KEPT)
    if version == 2:
        return Calendar(kept, streak, *_read_best(data["best"]))
    return Calendar(kept, streak, *_read_best(data["best"]), *_read_best(data["earlier_best"]))


def _read_best(data: Any) -> tuple[date, Result]:
    return read_day(data["day"]), read_result(data)
