"""The names and figures that the guides quote, taken from where they are decided."""

from datetime import timedelta

from django.conf import settings

from game import coach
from game.display import COOKIES
from game.domain.chance import ODDS_OF_A_FOUR
from game.domain.notation import LARGEST_TILE
from game.domain.rules import SIZES
from game.editions import CLASSIC, PLAIN

# Only the browser measures a swipe, in static/js/input.js. A test keeps the two in step.
SWIPE_PIXELS = 24


def facts() -> dict[str, object]:
    rules = CLASSIC.rules
    return {
        "classic": CLASSIC,
        "plain": PLAIN,
        "tiles": {tile.value: tile for tile in CLASSIC.ladder},
        "gold": CLASSIC.ladder[-1],
        "size": rules.size,
        "squares": rules.size**2,
        "doublings": CLASSIC.prize.power - 1,
        "largest_tile": LARGEST_TILE,
        "smallest_size": SIZES[0],
        "largest_size": SIZES[-1],
        "small_prize": CLASSIC.tile(rules.resized(SIZES[0]).winning_tile),
        "hint_size": coach.SIZE,
        "odds": ODDS_OF_A_FOUR,
        "twos_in_odds": ODDS_OF_A_FOUR - 1,
        "swipe_pixels": SWIPE_PIXELS,
        "cookies": COOKIES
        | {"save": settings.SESSION_COOKIE_NAME, "csrf": settings.CSRF_COOKIE_NAME},
        "cookie_days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
    }
