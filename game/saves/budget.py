"""Keeps the cookie small: a browser drops one of over 4,096 bytes, and says nothing."""

from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from django.core import signing

from game.domain.game import Status
from game.editions import EDITIONS
from game.saves.cookie import SALT
from game.saves.save import FINISHED, SMALLEST_CUT, Save, UnreadableSaveError
from game.saves.saved_game import SavedGame
from game.web import RefusalError

# With its name and attributes, the cookie then stays under 3,500 bytes.
LARGEST_COOKIE = 3300
# A new game must leave this much, for the games already there to grow into.
ROOM_TO_GROW = 200
# Moves in a pattern compress to nothing, but the save file has to spell them out.
LARGEST_UNPACKED = 7000
# Text this short fits however badly it compresses, which saves compressing it twice.
SURE_TO_FIT = 2300
MOVES_IN_A_CHARACTER = 3


class SaveFullError(RefusalError):
    """Only boards, undo steps and totals are left, and those are never dropped."""

    def __init__(self) -> None:
        super().__init__(
            "Your save has no room for another game. In My bakery you can remove the games of "
            "editions that this site no longer offers.",
            HTTPStatus.CONFLICT,
            page="bakery/full.html",
        )


def fit(save: Save, playing: str = "", *, is_new_game: bool = False) -> None:
    """Drops games' first moves until the save fits, those of the game being played last."""
    if is_new_game and not _trim_to_fit(Save(save.parts), playing, ROOM_TO_GROW):
        raise SaveFullError
    if _trim_to_fit(save, playing):
        return
    # Better to lose the latest replay and the oldest results than to refuse a move.
    save.remove(FINISHED)
    with suppress(UnreadableSaveError):
        while save.past_games and _excess(save.parts) > 0:
            save.store_past_games(save.past_games[1:])
    if _excess(save.parts) > 0:
        raise SaveFullError


def _trim_to_fit(save: Save, playing: str, room: int = 0) -> bool:
    excess = _excess(save.parts, room)
    if excess <= 0:
        return True
    for key, whole in sorted(_games(save), key=lambda game: _worth(game[0], game[1], playing)):
        saved = whole
        while excess > 0 and saved.trail.spare_moves:
            saved = saved.without_first(excess * MOVES_IN_A_CHARACTER + SMALLEST_CUT)
            save.store_game(key, saved)
            excess = _excess(save.parts, room)
    return excess <= 0


def _games(save: Save) -> Iterator[tuple[str, SavedGame]]:
    for key in save.keys("game"):
        with suppress(UnreadableSaveError):
            if (saved := save.game(key)) and saved.trail.spare_moves:
                yield key, saved


def _worth(key: str, saved: SavedGame, playing: str) -> tuple[int, ...]:
    """How much a player would miss a game's first moves. Among equals, the longest is cut first."""
    opening = saved.opening
    return (
        key == playing,
        key == FINISHED,
        not opening.position and (not opening.edition or opening.edition in EDITIONS),
        saved.game.status is not Status.OVER,
        -saved.trail.spare_moves,
    )


def _excess(parts: dict[str, Any], room: int = 0) -> int:
    unpacked = len(signing.JSONSerializer().dumps(parts))
    if unpacked <= SURE_TO_FIT:
        return 0
    signed = len(signing.dumps(parts, salt=SALT, compress=True))
    return max(signed + room - LARGEST_COOKIE, unpacked - LARGEST_UNPACKED)
