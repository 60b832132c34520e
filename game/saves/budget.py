"""Keeps the cookie small: a browser drops one of over 4,096 bytes, and says nothing."""

from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum, auto
from typing import Any, NamedTuple

from django.core import signing
from django.utils.translation import gettext as _

from game.domain.game import Status
from game.domain.past_games import PastGame, Replay, best_game, best_tries
from game.editions import EDITIONS
from game.saves.cookie import SALT
from game.saves.listing import current_deal
from game.saves.save import Save, UnreadableSaveError
from game.saves.saved_game import SMALLEST_CUT, SavedGame

# With its name and attributes, the cookie then stays under 3,500 bytes.
LARGEST_COOKIE = 3300
# A new game must leave this much, for the games already there to grow into.
ROOM_TO_GROW = 200
# Moves in a pattern compress to nothing, but the save file has to spell them out.
LARGEST_UNPACKED = 7000
# Text this short fits however badly it compresses, which saves compressing it twice.
SURE_TO_FIT = 2300
MOVES_IN_A_CHARACTER = 3
# Dropping so few moves saves nothing, and a lesson's verdict is replayed from its first move.
ALWAYS_KEPT = 60


class SaveFullError(Exception):
    """Only boards, undo steps and totals are left, and those are never dropped."""

    def __str__(self) -> str:
        return _(
            "Your save has no room for another game. To make room, remove the games of "
            "editions that this site no longer offers."
        )


class Worth(IntEnum):
    """How much a player would miss a game's moves. The lowest are dropped first."""

    PAST_GAME = auto()
    PRACTICE_OR_NOT_ON_OFFER = auto()
    OVER = auto()
    BEST_TRY = auto()
    UNDER_WAY = auto()
    BEING_PLAYED = auto()
    BEST_GAME = auto()


class Moves(NamedTuple):
    """Where one game's moves are. A game that is over has them on its board and in the list."""

    worth: Worth
    key: str | None
    past: PastGame | None


def fit(save: Save, playing: str = "", *, is_new_game: bool = False) -> None:
    """Drops moves until the save fits. Raises SaveFullError if it can't."""
    if is_new_game and not _drop_moves(Save(save.parts), playing, ROOM_TO_GROW):
        raise SaveFullError
    if _drop_moves(save, playing):
        return
    # Better to lose the oldest results than to refuse a move.
    with suppress(UnreadableSaveError):
        while save.past_games and _excess(save.parts) > 0:
            save.store_past_games(save.past_games[1:])
    if _excess(save.parts) > 0:
        raise SaveFullError


def has_room_for(save: Save, key: str, saved: SavedGame) -> bool:
    """Whether the game fits, and leaves room to grow, with no move dropped from any."""
    trial = Save(save.parts)
    trial.store_game(key, saved)
    return _excess(trial.parts, ROOM_TO_GROW) <= 0


def _drop_moves(save: Save, playing: str, room: int = 0) -> bool:
    if _excess(save.parts, room) <= 0:
        return True
    for worth, key, past in sorted(_all_moves(save, playing), key=lambda moves: moves.worth):
        if past and past.mark in save.new_marks:
            # The best game must leave room for the next, which would otherwise push it out.
            _shorten_new_entry(save, key, past, ROOM_TO_GROW if worth is Worth.BEST_GAME else room)
        elif past:
            _change_entry(save, past, None)
        while key and (excess := _excess(save.parts, room)) > 0:
            if not _shorten_game(save, key, excess * MOVES_IN_A_CHARACTER + SMALLEST_CUT):
                break
        if _excess(save.parts, room) <= 0:
            return True
    return False


def _shorten_new_entry(save: Save, key: str | None, past: PastGame, room: int) -> None:
    """A long game that is only now being listed keeps as many of its last moves as fit."""
    while (replay := past.replay) and (excess := _excess(save.parts, room)) > 0:
        cut, recording = max(excess, SMALLEST_CUT), replay.recording
        shorter = replay._replace(recording=recording.without_first(cut))
        past = _change_entry(save, past, shorter if cut < len(recording.letters) else None)
        if key:
            _shorten_game(save, key, cut)


def _change_entry(save: Save, past: PastGame, replay: Replay | None) -> PastGame:
    changed = past._replace(replay=replay)
    save.store_past_games(tuple(changed if one == past else one for one in save.past_games))
    return changed


def _shorten_game(save: Save, key: str, moves: int) -> bool:
    """Returns False if it has no moves to spare."""
    if saved := _long_game(save, key):
        save.store_game(key, saved.without_first(moves))
    return bool(saved)


def _long_game(save: Save, key: str) -> SavedGame | None:
    with suppress(UnreadableSaveError):
        if (saved := save.game(key)) and saved.spare_moves > ALWAYS_KEPT:
            return saved
    return None


def _all_moves(save: Save, playing: str) -> Iterator[Moves]:
    """Past games come oldest first, and other games longest first."""
    (listed, deal), _ = Save(save.parts).salvage(lambda copy: (copy.past_games, current_deal(copy)))
    games = {key: saved for key in save.keys("game") if (saved := _long_game(save, key))}
    unlisted = {key: saved.as_past(key, 0) for key, saved in games.items()}
    best, tries = best_game((*listed, *unlisted.values())), best_tries(listed, deal)
    worth = {
        key: Worth.BEST_GAME if unlisted[key] is best else _worth(key, games[key], playing)
        for key in sorted(games, key=lambda key: -games[key].spare_moves)
    }
    for past in listed:
        if not past.replay:
            continue
        key = (
            past.mode if past.mode in worth and unlisted[past.mode].replay == past.replay else None
        )
        reasons = {
            Worth.PAST_GAME: True,
            Worth.BEST_TRY: past in tries,
            Worth.BEING_PLAYED: past.mark in save.new_marks,
            Worth.BEST_GAME: past is best,
        }
        own = max(reason for reason, holds in reasons.items() if holds)
        yield Moves(max(own, worth.pop(key)) if key else own, key, past)
    yield from (Moves(worth[key], key, None) for key in worth)


def _worth(key: str, saved: SavedGame, playing: str) -> Worth:
    opening = saved.opening
    if key == playing:
        return Worth.BEING_PLAYED
    if opening.position or (opening.edition and opening.edition not in EDITIONS):
        return Worth.PRACTICE_OR_NOT_ON_OFFER
    return Worth.OVER if saved.game.status is Status.OVER else Worth.UNDER_WAY


def _excess(parts: dict[str, Any], room: int = 0) -> int:
    unpacked = len(signing.JSONSerializer().dumps(parts))
    if unpacked <= SURE_TO_FIT:
        return 0
    signed = len(signing.dumps(parts, salt=SALT, compress=True))
    return max(signed + room - LARGEST_COOKIE, unpacked - LARGEST_UNPACKED)
