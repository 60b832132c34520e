"""Every address at which a game is played."""

from game.editions import EDITIONS
from game.modes.daily import Daily
from game.modes.mode import Fields, Mode, NothingToPlayError
from game.modes.practice import Practice
from game.modes.regular import Regular

__all__ = ["MODES", "Fields", "Mode", "NothingToPlayError"]

MODES: dict[str, Mode] = {
    mode.key: mode for mode in (*map(Regular, EDITIONS.values()), Daily(), Practice())
}
