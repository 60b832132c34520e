"""Past games and records in the save file. A reader raises ValueError, KeyError or TypeError."""

from typing import Any

from game.bakery.file_games import (
    WrongMovesError,
    count,
    last_checkpoints,
    read_game,
    read_recording,
    read_result,
    read_word,
    write_recording,
)
from game.domain.past_games import GAMES_KEPT, PastGame, PastGames, Replay
from game.domain.records import Record, Result
from game.domain.totals import MOST_BROWSERS, Count, Totals
from game.saves.checks import WrongValueError, checked_record, number, playable_size, typed
from game.saves.format_3 import old_result, one_list
from game.saves.saved_game import CHALLENGE_KEY, SavedGame

# In the year 5138. A later time is read as this one, so that the next game's is within the limit.
LATEST_ENDING = 10**14
LONGEST_KEY = 64
SWITCHES = ("has_ended", "is_won", "is_from_position")


def write_past_game(past: PastGame) -> dict[str, object]:
    fields, replay = past._asdict(), past.replay
    fields |= fields.pop("result")._asdict()
    rival = replay and replay.rival and replay.rival._asdict()
    return fields | {"replay": replay and write_recording(replay.recording) | {"rival": rival}}


def read_past_games(document: dict[str, Any], challenge: SavedGame | None) -> PastGames:
    version = document["version"]
    # The bests may stand before the newest games, but there are never as many again.
    entries = [] if version == 1 else typed(document["results"], "results", list)[-2 * GAMES_KEPT :]
    results = tuple(_read_past_game(entry, version) for entry in entries)
    if version not in (2, 3):
        return results
    finished, best_run = document["finished"], document.get("best_run")
    best_try = challenge and document["games"][CHALLENGE_KEY].get("best_try")
    return one_list(
        results=results,
        finished=None if finished is None else read_game(finished),
        best_run=None if best_run is None else read_game(best_run),
        challenge=challenge,
        best_try=None if best_try is None else read_result(best_try),
    )


def write_record(record: Record) -> dict[str, object]:
    totals = record.totals
    return {
        "played": totals.played,
        "won": totals.won,
        "top_tile": record.top_tile,
        "best": dict(record.best_by_size),
        "counts": [one._asdict() for one in (totals.earlier, *totals.counts)],
    }


def read_record(data: Any) -> Record:
    played, won = count(data["played"], "played"), count(data["won"], "won")
    record = checked_record(played, won, data["top_tile"], data["best"])
    if "counts" not in data:
        return record
    counts = [_read_count(one) for one in typed(data["counts"], "counts", list)]
    if not 1 <= len(counts) <= 1 + MOST_BROWSERS:
        raise WrongValueError("counts")
    return record._replace(totals=Totals(counts[0], tuple(sorted(counts[1:]))))


def _read_count(data: Any) -> Count:
    since, browser = min(number(data["since"], "since"), LATEST_ENDING), data["browser"]
    played, won = count(data["played"], "played"), count(data["won"], "won")
    return Count(since, number(browser, "browser"), played, won)


def _read_past_game(data: Any, version: int) -> PastGame:
    edition = typed(data["edition"], "edition", str)[:LONGEST_KEY]
    size, result = playable_size(data["size"]), read_result(data)
    if version == 2:
        return old_result(edition, size, result, mark=result.score, ended=0)
    mark, ended = number(data["mark"], "mark"), min(number(data["ended"], "ended"), LATEST_ENDING)
    if version == 3:
        return old_result(edition, size, result, mark, ended)
    has_ended, is_won, is_from_position = (typed(data[name], name, bool) for name in SWITCHES)
    replay = None if data["replay"] is None else _read_replay(data["replay"], result)
    if replay and (replay.recording.opening.edition, replay.last_board.size) != (edition, size):
        raise WrongValueError("opening")
    return PastGame(
        mode=typed(data["mode"], "mode", str)[:LONGEST_KEY],
        edition=edition,
        size=size,
        result=result,
        mark=mark,
        ended=ended,
        game_id=number(data["game_id"], "game_id"),
        has_ended=has_ended,
        is_won=is_won,
        is_from_position=is_from_position,
        deal=number(data["deal"], "deal"),
        word=read_word(data["word"]),
        replay=replay,
    )


def _read_replay(data: Any, result: Result) -> Replay:
    recording = read_recording(data)
    [(board, score, moves)] = last_checkpoints(recording, 1)
    if Result(score, board.top_tile, moves) != result:
        raise WrongMovesError
    return Replay(recording, board, None if data["rival"] is None else read_result(data["rival"]))
