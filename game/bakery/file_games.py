"""One game in the save file. A reader raises ValueError, or KeyError or TypeError for a gap."""

from collections import deque
from typing import Any

from django.utils.translation import gettext as _

from game.coach.training import Tally
from game.domain.chance import SEED_LIMIT
from game.domain.game import Game, Snapshot, Win, history_is_true
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.recording import LETTERS, Checkpoint, IllegalMoveError, Recording, replay
from game.domain.records import Result
from game.saves.checks import WrongValueError, checked_result, number, playable_size, typed
from game.saves.format_1 import checked_opening, opening_of, read_day
from game.saves.saved_game import (
    LONGEST_RECORDING,
    LONGEST_RETRY,
    LONGEST_WORD,
    SavedGame,
    rules_of,
)
from game.saves.training import checked_tally

# How far a score or a count of moves may be beyond what the tiles explain. Play never adds to that.
LARGEST_HEAD_START = 10**12
# A higher count is read as this one.
LARGEST_COUNT = 2 * 10**8
MOST_UNDO_STEPS = 30


class WrongMovesError(ValueError):
    def __init__(self) -> None:
        # Translators: about a game in a damaged save file.
        super().__init__(_("Its moves don't lead to its board and score."))


def write_game(saved: SavedGame) -> dict[str, object]:
    game = saved.game
    return {
        **write_recording(saved.recording),
        **_write_checkpoint(Checkpoint.of(game)),
        "undo_steps": saved.undo_steps,
        "turn": game.turn,
        "win": game.win.value,
        "started": game.started,
        "leading": game.leading,
        "undos": saved.undos,
        "hints": saved.hints,
        "rival": saved.rival and saved.rival._asdict(),
        "mark": saved.mark,
        "game_id": saved.game_id,
        "word": saved.word,
        **({"retry": saved.retry} if saved.retry else {}),
        **({"tally": saved.tally._asdict()} if saved.tally else {}),
    }


def write_recording(recording: Recording) -> dict[str, object]:
    opening, letters, start = recording
    return {
        "opening": opening._asdict() | {"position": opening.position and str(opening.position)},
        "start": start and _write_checkpoint(start),
        "directions": letters,
    }


def read_recording(data: Any) -> Recording:
    opening, letters = _read_opening(data["opening"]), typed(data["directions"], "directions", str)
    if len(letters) > LONGEST_RECORDING or set(letters) - set(LETTERS):
        raise WrongValueError("directions")
    start = None if data["start"] is None else _read_checkpoint(data["start"])
    return Recording(opening, letters, start)


def last_checkpoints(recording: Recording, how_many: int) -> list[Checkpoint]:
    try:
        return list(deque(map(Checkpoint.of, replay(recording)), maxlen=how_many))
    except IllegalMoveError:
        raise WrongMovesError from None


def read_game(data: Any) -> SavedGame:
    """From format 2 on. That knew a game's result by its score, which serves as the mark."""
    recording = read_recording(data)
    mark = data["listed_score" if "listed_score" in data else "mark"]
    game = _read_state(recording.opening, data)
    undo_steps = number(data["undo_steps"], "undo_steps", MOST_UNDO_STEPS)
    return SavedGame(
        game=game._replace(history=_checked_history(game, recording, undo_steps)),
        recording=recording,
        rival=None if data["rival"] is None else read_result(data["rival"]),
        undos=count(data["undos"], "undos"),
        hints=count(data["hints"], "hints"),
        mark=None if mark is None else number(mark, "mark"),
        game_id=number(data.get("game_id", 0), "game_id"),
        word=read_word(data.get("word", "")),
        retry=_read_retry(data.get("retry", "")),
        tally=_read_tally(data.get("tally")),
    )


def read_old_game(key: str, data: Any) -> SavedGame:
    """Format 1 has the boards of the undo history, and no moves."""
    opening = opening_of(key, data["origin"], data["seed"], _read_checkpoint(data).board.size)
    steps = typed(data["history"], "history", list)
    history = tuple(Snapshot(*_read_checkpoint({**step, "moves": 0})[:2]) for step in steps)
    game = _read_state(opening, data)._replace(history=history)
    if len(history) > min(game.moves, MOST_UNDO_STEPS) or not history_is_true(game):
        raise WrongMovesError
    return SavedGame.of(opening, game)


def read_result(data: Any) -> Result:
    return checked_result(data["score"], data["top_tile"], data["moves"])


def count(value: Any, field: str) -> int:
    return min(number(value, field), LARGEST_COUNT)


def read_word(value: Any) -> str:
    word = typed(value, "word", str)
    if len(word) > LONGEST_WORD:
        raise WrongValueError("word")
    return word


def _read_retry(value: Any) -> str:
    fields = typed(value, "retry", str)
    if len(fields) > LONGEST_RETRY or not fields.isascii():
        raise WrongValueError("retry")
    return fields


def _read_tally(data: Any) -> Tally | None:
    if data is None:
        return None
    tally = checked_tally(Tally(*[data[field] for field in Tally._fields]))
    # Play must not carry a count past what the cookie's reader accepts.
    number(tally.moves, "moves", LARGEST_HEAD_START)
    return tally


def _read_opening(data: Any) -> Opening:
    position, day = data["position"], data["day"]
    opening = Opening(
        edition=typed(data["edition"], "edition", str),
        seed=number(data["seed"], "seed", SEED_LIMIT - 1),
        size=playable_size(data["size"]),
        position=None if position is None else parse_board(typed(position, "position", str)),
        day=None if day is None else read_day(day),
    )
    return checked_opening(opening)


def _read_state(opening: Opening, data: Any) -> Game:
    board, score, moves = _read_checkpoint(data)
    if board.size != opening.size:
        raise WrongValueError("size")
    if data["win"] not in list(Win):
        raise WrongValueError("win")
    return Game(
        *(rules_of(opening), opening.seed, board, score, moves),
        turn=count(data["turn"], "turn"),
        win=Win(data["win"]),
        started=typed(data["started"], "started", bool),
        leading=typed(data["leading"], "leading", bool),
    )


def _checked_history(game: Game, recording: Recording, undo_steps: int) -> tuple[Snapshot, ...]:
    """The undo history, if the recording leads to this game."""
    if undo_steps > len(recording.letters):
        raise WrongValueError("directions")
    *history, last = last_checkpoints(recording, undo_steps + 1)
    if last != Checkpoint.of(game):
        raise WrongMovesError
    return tuple(Snapshot(board, score) for board, score, _moves in history)


def _write_checkpoint(checkpoint: Checkpoint) -> dict[str, object]:
    return checkpoint._asdict() | {"board": str(checkpoint.board)}


def _read_checkpoint(data: Any) -> Checkpoint:
    """The limits grow with the tiles, so a game that passes them still does after any move."""
    board = parse_board(typed(data["board"], "board", str))
    earned = sum(value * value.bit_length() for value in board.cells)
    score = number(data["score"], "score", earned + LARGEST_HEAD_START)
    moves = number(data["moves"], "moves", sum(board.cells) + LARGEST_HEAD_START)
    return Checkpoint(board, score, moves)
