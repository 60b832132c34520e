"""The names and figures that the guides quote, taken from where they are decided."""

from datetime import timedelta

from django.conf import settings

from game import coach
from game.bakery.views import DONE_COOKIE, QUESTION_COOKIE
from game.domain.chance import ODDS_OF_A_FOUR
from game.domain.notation import LARGEST_TILE, LONGEST_TEXT
from game.domain.rules import SIZES
from game.editions import EDITIONS, FIRST, Tile
from game.preferences import COOKIES

# Only the browser measures a swipe, in static/js/play/input.js. A test keeps the two in step.
SWIPE_PIXELS = 24

# The editions on the All cupcakes page, and their shared noun, or else "tiles".
COUNTER = [edition for edition in EDITIONS.values() if edition.cupcakes] or [FIRST]
COUNTER_NOUNS = COUNTER[0].nouns if len({edition.nouns for edition in COUNTER}) == 1 else "tiles"


def facts() -> dict[str, object]:
    rules = FIRST.rules
    return {
        "counter": COUNTER,
        "fan": _fan(),
        "counter_nouns": COUNTER_NOUNS,
        "gilded": [edition for edition in COUNTER if edition.cupcakes and not edition.beyond],
        "other_undo": [
            edition for edition in EDITIONS.values() if edition.rules.undo_depth != rules.undo_depth
        ],
        "longest_position": LONGEST_TEXT,
        "sizes": SIZES,
        "tiles": {tile.value: tile for tile in FIRST.ladder},
        "gold": FIRST.ladder[-1],
        "size": rules.size,
        "squares": rules.size**2,
        "doublings": FIRST.prize.power - 1,
        "largest_tile": LARGEST_TILE,
        "smallest_size": SIZES[0],
        "largest_size": SIZES[-1],
        "small_prize": FIRST.tile(rules.resized(SIZES[0]).winning_tile),
        "hint_size": coach.SIZE,
        "odds": ODDS_OF_A_FOUR,
        "twos_in_odds": ODDS_OF_A_FOUR - 1,
        "swipe_pixels": SWIPE_PIXELS,
        "cookies": {
            "save": settings.SESSION_COOKIE_NAME,
            "csrf": settings.CSRF_COOKIE_NAME,
            "question": QUESTION_COOKIE,
            "done": DONE_COOKIE,
        },
        "setting_cookies": COOKIES.values(),
        "cookie_days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
    }


def _fan() -> list[Tile]:
    """Three prizes, or the first edition's best three where there are too few editions."""
    prizes = [edition.prize for edition in COUNTER[:3]]
    return prizes if len(prizes) == 3 else COUNTER[0].ladder[-4:-1]
