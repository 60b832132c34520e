"""Keeps the cookie small: a browser drops one of over 4,096 bytes, and says nothing."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.core import signing
from django.utils.translation import gettext as _

from game.domain.game import Status
from game.domain.recording import Recording
from game.editions import EDITIONS
from game.saves.cookie import SALT
from game.saves.save import BEST_RUN, FINISHED, SMALLEST_CUT, Save, UnreadableSaveError
from game.saves.saved_game import SavedGame

# With its name and attributes, the cookie then stays under 3,500 bytes.
LARGEST_COOKIE = 3300
# A new game must leave this much, for the games already there to grow into.
ROOM_TO_GROW = 200
# Moves in a pattern compress to nothing, but the save file has to spell them out.
LARGEST_UNPACKED = 7000
# Text this short fits however badly it compresses, which saves compressing it twice.
SURE_TO_FIT = 2300
MOVES_IN_A_CHARACTER = 3


class SaveFullError(Exception):
    """Only boards, undo steps and totals are left, and those are never dropped."""

    def __str__(self) -> str:
        return _(
            "Your save has no room for another game. To make room, remove the games of "
            "editions that this site no longer offers."
        )


def fit(save: Save, playing: str = "", *, is_new_game: bool = False) -> None:
    """Drops games' first moves until the save fits, those of the game being played last."""
    if is_new_game and not _trim_to_fit(Save(save.parts), playing, ROOM_TO_GROW):
        raise SaveFullError
    if _trim_to_fit(save, playing):
        return
    # Better to lose the kept replays and the oldest results than to refuse a move.
    save.remove(FINISHED)
    save.remove(BEST_RUN)
    with suppress(UnreadableSaveError):
        while save.listings and _excess(save.parts) > 0:
            save.store_listings(save.listings[1:])
    if _excess(save.parts) > 0:
        raise SaveFullError


def has_room_for(save: Save, key: str, saved: SavedGame) -> bool:
    """Whether the game fits, and leaves room to grow, with no move dropped from any."""
    trial = Save(save.parts)
    trial.store_game(key, saved)
    return _excess(trial.parts, ROOM_TO_GROW) <= 0


def _trim_to_fit(save: Save, playing: str, room: int = 0) -> bool:
    excess = _excess(save.parts, room)
    if excess <= 0:
        return True
    for copies in _least_missed_first(save, playing):
        while excess > 0 and any(saved.spare_moves for saved in copies.values()):
            for key, saved in copies.items():
                copies[key] = saved.without_first(excess * MOVES_IN_A_CHARACTER + SMALLEST_CUT)
                save.store_game(key, copies[key])
            excess = _excess(save.parts, room)
    return excess <= 0


def _least_missed_first(save: Save, playing: str) -> list[dict[str, SavedGame]]:
    """A game and its finished copy are cut together, since compression holds their moves once."""
    copies: dict[Recording, dict[str, SavedGame]] = {}
    for key, saved in _games(save):
        beginning = saved.recording._replace(letters=saved.recording.letters[:SMALLEST_CUT])
        copies.setdefault(beginning, {})[key] = saved
    return sorted(
        copies.values(), key=lambda games: max(_worth(*game, playing) for game in games.items())
    )


def _games(save: Save) -> Iterator[tuple[str, SavedGame]]:
    for key in save.keys("game"):
        with suppress(UnreadableSaveError):
            if (saved := save.game(key)) and saved.spare_moves:
                yield key, saved


def _worth(key: str, saved: SavedGame, playing: str) -> tuple[int, ...]:
    """How much a player would miss a game's first moves. Among equals, the longest is cut first."""
    opening = saved.opening
    return (
        key == playing,
        key == FINISHED,
        not opening.position and (not opening.edition or opening.edition in EDITIONS),
        saved.game.status is not Status.OVER,
        -saved.spare_moves,
    )


def _excess(parts: dict[str, Any], room: int = 0) -> int:
    unpacked = len(signing.JSONSerializer().dumps(parts))
    if unpacked <= SURE_TO_FIT:
        return 0
    signed = len(signing.dumps(parts, salt=SALT, compress=True))
    return max(signed + room - LARGEST_COOKIE, unpacked - LARGEST_UNPACKED)
