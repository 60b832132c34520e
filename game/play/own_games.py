"""The games that a save still has the moves of."""

from contextlib import suppress

from game.domain.recording import Recording
from game.saves.save import Save, UnreadableSaveError


def own_recordings(save: Save) -> list[Recording]:
    """Of the games on the boards and in the list of past games, as far as those can be read."""
    recordings = []
    with suppress(UnreadableSaveError):
        recordings += [saved.recording for saved in map(save.game, save.keys("game")) if saved]
    with suppress(UnreadableSaveError):
        recordings += [past.replay.recording for past in save.past_games if past.replay]
    return recordings
