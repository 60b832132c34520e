"""An opening and a rival's result as JSON. Each reader raises ValueError."""

from datetime import date
from typing import Any

from game.domain.chance import SEED_LIMIT
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.records import Result
from game.saves.checks import number, typed
from game.saves.saved_game import SavedGame


def write_origin(saved: SavedGame) -> list[object]:
    edition, _, _, position, day = saved.opening
    return [edition, position and str(position), day and str(day), saved.rival and [*saved.rival]]


def read_origin(key: str, origin: Any, seed: Any, size: int) -> tuple[Opening, Result | None]:
    if isinstance(origin, str):
        edition, _, position = origin.partition(" ")
        by_key = {"daily": ["", None, origin, None], "practice": [edition, position, None, None]}
        origin = by_key.get(key, [key, None, None, None])
    edition, position, day, rival = typed(origin, "origin", list)
    board = parse_board(typed(position, "position", str)) if position else None
    opening = Opening(
        edition=typed(edition, "edition", str),
        seed=number(seed, "seed", SEED_LIMIT),
        size=size,
        position=board,
        day=date.fromisoformat(typed(day, "day", str)) if day else None,
    )
    if (board and board.size != size) or not (edition.isascii() and len(edition) <= 16):
        raise ValueError("this game was never dealt from its origin")
    if not rival:
        return opening, None
    score, top_tile, moves = (number(figure, "rival") for figure in typed(rival, "rival", list))
    return opening, Result(score, top_tile, moves)
