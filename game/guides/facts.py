"""What the guides and the position box list, taken from where they are decided."""

from django.conf import settings
from django.utils.functional import lazy
from django.utils.text import capfirst
from django.utils.translation import gettext

from game.bakery.views import DONE_COOKIE, QUESTION_COOKIE
from game.domain.notation import LONGEST_TEXT
from game.domain.rules import SIZES
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.preferences import COOKIES
from game.words import translated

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
        "size": FIRST.rules.size,
        "cookies": {
            "save": settings.SESSION_COOKIE_NAME,
            "csrf": settings.CSRF_COOKIE_NAME,
            "question": QUESTION_COOKIE,
            "done": DONE_COOKIE,
        },
        "setting_cookies": COOKIES.values(),
    }


def _fan(counter: list[Edition]) -> list[Tile]:
    """Three prizes, or the first edition's best three where there are too few editions."""
    prizes = [edition.prize for edition in counter[:3]]
    return prizes if len(prizes) == 3 else counter[0].ladder[-4:-1]
