"""Every address at which a game is played."""

from game.editions import EDITIONS
from game.play.modes.challenge import Challenge
from game.play.modes.daily import Daily
from game.play.modes.mode import Mode, NothingToPlayError, stored_game
from game.play.modes.practice import Practice
from game.play.modes.regular import Regular

__all__ = [
    "ALL_MODES",
    "CHALLENGE",
    "MODES",
    "PRACTICE",
    "Mode",
    "NothingToPlayError",
    "stored_game",
]

CHALLENGE, PRACTICE = Challenge(), Practice()
ALL_MODES = (*map(Regular, EDITIONS.values()), Daily(), PRACTICE, CHALLENGE)
MODES: dict[str, Mode] = {mode.key: mode for mode in ALL_MODES}
