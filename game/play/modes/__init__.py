"""Every address at which a game is played."""

from game.editions import EDITIONS
from game.modes.challenge import Challenge
from game.modes.daily import Daily
from game.modes.mode import Fields, Mode, NothingToPlayError
from game.modes.practice import Practice
from game.modes.regular import Regular

__all__ = ["CHALLENGE", "MODES", "Fields", "Mode", "NothingToPlayError"]

CHALLENGE = Challenge()
MODES: dict[str, Mode] = {
    mode.key: mode for mode in (*map(Regular, EDITIONS.values()), Daily(), Practice(), CHALLENGE)
}
