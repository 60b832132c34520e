"""Reads the parts of a cookie in format 1. Each reader raises ValueError or the like."""

import re
from datetime import date
from math import isqrt
from typing import Any

from game.domain.board import Board
from game.domain.calendar import Calendar
from game.domain.chance import SEED_LIMIT
from game.domain.game import Game, Snapshot, Win
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.records import Record
from game.domain.symbols import from_symbols
from game.saves.checks import WrongValueError, checked_record, number, playable_size, typed
from game.saves.saved_game import SavedGame, rules_of


def unpack_game(key: str, packed: Any) -> SavedGame:
    origin, seed, moves, turn, win, started, leading, squares, scores = packed
    *history, (board, score) = _snapshots(typed(squares, "board", str), scores)
    opening = opening_of(key, origin, seed, board.size)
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
    if len(history) > game.moves:
        raise ValueError("there are more moves to undo than were made")
    return SavedGame.of(opening, game)


def opening_of(key: str, origin: Any, seed: Any, size: int) -> Opening:
    """Format 1 had an origin: a daily bake's date, or a practice game's edition and position."""
    opening = Opening(key, number(seed, "seed", SEED_LIMIT - 1), playable_size(size))
    origin = typed(origin, "origin", str)
    if not origin:
        return opening
    edition, _, position = origin.partition(" ")
    if not position:
        return opening._replace(edition="", day=read_day(origin))
    return checked_opening(opening._replace(edition=edition, position=parse_board(position)))


def checked_opening(opening: Opening) -> Opening:
    size = opening.position.size if opening.position else opening.size
    if size != opening.size or not re.fullmatch(r"[a-z0-9_-]{0,16}", opening.edition):
        raise WrongValueError("opening")
    return opening


def read_day(text: Any) -> date:
    try:
        return date.fromisoformat(text)
    except (TypeError, ValueError):
        raise WrongValueError("day") from None


def unpack_record(packed: Any) -> Record:
    return checked_record(*packed)


def unpack_calendar(packed: Any) -> Calendar:
    day, best, streak = packed
    return Calendar.of_streak(read_day(day), number(streak, "streak"), number(best, "best"))


def _snapshots(squares: str, scores: list[Any]) -> list[Snapshot]:
    area = isqrt(len(squares) // max(len(scores), 1)) ** 2
    if area * len(scores) != len(squares):
        raise ValueError("the boards are not square")
    cells = from_symbols(squares)
    return [
        Snapshot(Board(cells[start : start + area]), number(score, "score"))
        for start, score in zip(range(0, len(cells), area), scores, strict=True)
    ]
