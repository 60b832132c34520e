"""The save file: versioned JSON that any server can read, whatever its key."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from game.bakery.contents import SaveContents
from game.domain.game import Game, Snapshot, Win, history_is_true
from game.domain.notation import parse_board
from game.domain.records import Diary, Record
from game.editions import EDITIONS
from game.modes import MODES
from game.saves.checks import best_scores, number, sound_game, sound_record, typed
from game.saves.openings import read_origin, write_origin
from game.saves.saved_game import SavedGame, rules_of

FORMAT = "2048-cupcakes-save"
VERSION = 1
LARGEST_FILE = 48 * 1024

# Years of play away, and low enough for the fullest restored save to fit its cookie.
LARGEST_TILE = 2**28
LARGEST_SCORE = 10**10
LARGEST_COUNT = 2 * 10**8


class SaveFileError(Exception):
    """The file is refused. The message says why, in a player's words."""


def write_file(contents: SaveContents) -> str:
    games, records, diary, numbers = contents
    document = {
        "format": FORMAT,
        "version": VERSION,
        "numbers": numbers,
        "games": {key: _write_game(saved) for key, saved in games.items()},
        "records": {key: _write_record(record) for key, record in records.items()},
        "daily": {"day": diary.day.isoformat(), "best": diary.best, "streak": diary.streak},
    }
    return json.dumps(document, indent=1) + "\n"


def read_file(content: bytes) -> SaveContents:
    document = _document(content)
    with _reading("its contents"):
        games = typed(document["games"], "games", dict)
        records = typed(document["records"], "records", dict)
        if unknown := (games.keys() - MODES.keys()) | (records.keys() - EDITIONS.keys()):
            raise ValueError(f"this server has no game called “{min(unknown)[:20]}”")
        return SaveContents(
            games={key: _read_game(key, game) for key, game in games.items()},
            records=dict.fromkeys(EDITIONS, Record())
            | {key: _read_record(key, record) for key, record in records.items()},
            diary=_read_diary(document["daily"]),
            numbers=typed(document["numbers"], "numbers", bool),
        )


def _document(content: bytes) -> dict[str, Any]:
    if not content:
        raise SaveFileError("This file is empty.")
    try:
        # Given bytes, json sees for itself whether they are UTF-8 or UTF-16, with a mark or not.
        document = json.loads(content, parse_float=_whole_if_it_is)
    except (ValueError, RecursionError) as error:
        place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise SaveFileError(
            f"This file is not valid JSON{place}, so it is either damaged or not a save file."
        ) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveFileError("This file is not a 2048 Cupcakes save.")
    with _reading("its contents"):
        version = number(document["version"], "version")
        if not version:
            raise ValueError("version must be 1 or more")
    if version > VERSION:
        raise SaveFileError(
            f"This file comes from a newer version of the game: its format is {version}, and "
            f"this server reads up to {VERSION}."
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
    except (KeyError, ValueError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).rstrip(".")
        # JSON can spell half a surrogate pair, which no page could carry.
        cause = cause[:200].encode(errors="replace").decode()
        raise SaveFileError(f"This file is damaged, in {part}: {cause}.") from None


def _write_game(saved: SavedGame) -> dict[str, object]:
    game = saved.game
    return {
        "origin": write_origin(saved),
        **_write_snapshot(Snapshot(game.board, game.score)),
        "seed": game.seed,
        "moves": game.moves,
        "turn": game.turn,
        "win": game.win.value,
        "started": game.started,
        "leading": game.leading,
        "history": [_write_snapshot(snapshot) for snapshot in game.history],
    }


def _read_game(key: str, data: Any) -> SavedGame:
    mode = MODES[key]
    with _reading(f"the {mode.name} game"):
        board, score = _read_snapshot(data)
        opening, rival = read_origin(key, data["origin"], data["seed"], board.size)
        if data["win"] not in list(Win):
            raise ValueError(f"win must be one of {', '.join(Win)}")
        game = Game(
            rules=rules_of(opening),
            seed=opening.seed,
            board=board,
            score=score,
            moves=number(data["moves"], "moves", LARGEST_COUNT),
            turn=number(data["turn"], "turn", LARGEST_COUNT),
            history=tuple(map(_read_snapshot, typed(data["history"], "history", list))),
            win=Win(data["win"]),
            started=typed(data["started"], "started", bool),
            leading=typed(data["leading"], "leading", bool),
        )
        saved = SavedGame(opening, sound_game(game), rival)
        if not mode.could_deal(saved):
            raise ValueError("this game is never dealt that way")
        # Real play compresses well. Made-up boards could overfill the cookie.
        if not history_is_true(game):
            raise ValueError("its undo history doesn't lead to its board and score")
        return saved


def _write_snapshot(snapshot: Snapshot) -> dict[str, object]:
    return {"board": str(snapshot.board), "score": snapshot.score}


def _read_snapshot(data: Any) -> Snapshot:
    text = typed(typed(data, "a position", dict)["board"], "board", str)
    return Snapshot(parse_board(text, LARGEST_TILE), number(data["score"], "score", LARGEST_SCORE))


def _write_record(record: Record) -> dict[str, object]:
    played, won, top_tile, best = record
    return {"played": played, "won": won, "top_tile": top_tile, "best": dict(best)}


def _read_record(key: str, data: Any) -> Record:
    with _reading(f"the {EDITIONS[key].name} records"):
        record = Record(
            played=number(typed(data, "a record", dict)["played"], "played", LARGEST_COUNT),
            won=number(data["won"], "won", LARGEST_COUNT),
            top_tile=number(data["top_tile"], "top_tile", LARGEST_TILE),
            best_by_size=best_scores(data["best"], LARGEST_SCORE),
        )
        return sound_record(record)


def _read_diary(data: Any) -> Diary:
    with _reading("the daily streak"):
        return Diary(
            day=date.fromisoformat(typed(typed(data, "daily", dict)["day"], "day", str)),
            best=number(data["best"], "best", LARGEST_SCORE),
            streak=number(data["streak"], "streak", LARGEST_COUNT),
        )
