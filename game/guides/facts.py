"""The names and figures that the guides quote, taken from where they are decided."""

from datetime import timedelta

from django.conf import settings
from django.utils.functional import lazy
from django.utils.text import capfirst
from django.utils.translation import gettext

from game import coach
from game.bakery.views import DONE_COOKIE, QUESTION_COOKIE
from game.domain.chance import ODDS_OF_A_FOUR
from game.domain.notation import LARGEST_TILE, LONGEST_TEXT
from game.domain.rules import SIZES
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.preferences import COOKIES
from game.words import translated

# Only the browser measures a swipe, in static/js/play/input.js. A test keeps the two in step.
SWIPE_PIXELS = 24

# The editions on the All cupcakes page, and their shared noun, or else "tiles".
COUNTER = [edition for edition in EDITIONS.values() if edition.cupcakes] or [FIRST]
COUNTER_NOUNS = COUNTER[0].nouns if len({edition.nouns for edition in COUNTER}) == 1 else "tiles"


def _counter_name() -> str:
    if all(edition.is_cupcakes for edition in COUNTER):
        # Translators: the page that lists them. A link in a row of links: keep it short.
        return gettext("All cupcakes")
    if COUNTER_NOUNS == "tiles":
        # Translators: the page that lists them. A link in a row of links: keep it short.
        return gettext("All tiles")
    # A host's own word, such as "pets", can only stand alone.
    return str(capfirst(COUNTER_NOUNS))


COUNTER_NAME = lazy(_counter_name, str)()


def facts() -> dict[str, object]:
    first, rules = translated(FIRST), FIRST.rules
    counter = [translated(edition) for edition in COUNTER]
    gilded = [edition for edition in counter if edition.cupcakes and not edition.beyond]
    return {
        "counter": counter,
        "fan": _fan(counter),
        "gilded": gilded,
        "beyond": (gilded or counter)[0].ladder[-1] if counter[0].cupcakes else None,
        "has_hosts_pictures": any(edition.made_files for edition in EDITIONS.values()),
        "longest_position": LONGEST_TEXT,
        "sizes": SIZES,
        "tiles": {tile.value: tile for tile in first.ladder},
        "gold": first.ladder[-1],
        "size": rules.size,
        "squares": rules.size**2,
        "doublings": FIRST.prize.power - 1,
        "largest_tile": LARGEST_TILE,
        "smallest_size": SIZES[0],
        "largest_size": SIZES[-1],
        "small_prize": first.tile(rules.resized(SIZES[0]).winning_tile),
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


def _fan(counter: list[Edition]) -> list[Tile]:
    """Three prizes, or the first edition's best three where there are too few editions."""
    prizes = [edition.prize for edition in counter[:3]]
    return prizes if len(prizes) == 3 else counter[0].ladder[-4:-1]
