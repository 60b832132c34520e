"""Values that the guides and the position box show, read from the code that defines them."""

from django.conf import settings
from django.utils.functional import lazy
from django.utils.text import capfirst
from django.utils.translation import gettext

from game.bakery.views import QUESTION_COOKIE
from game.domain.notation import LONGEST_TEXT
from game.domain.rules import SIZES
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.preferences import ALL_COOKIES
from game.web import MessageCookie
from game.words import translated

# The editions on the All cupcakes page.
LISTED_EDITIONS = [edition for edition in EDITIONS.values() if edition.cupcakes] or [FIRST]


def _tiles_page_name() -> str:
    if all(edition.is_cupcakes for edition in LISTED_EDITIONS):
        # Translators: the page that lists them. A link in a row of links: keep it short.
        return gettext("All cupcakes")
    nouns = {edition.nouns for edition in LISTED_EDITIONS}
    if len(nouns) > 1 or "tiles" in nouns:
        # Translators: the page that lists them. A link in a row of links: keep it short.
        return gettext("All tiles")
    # A host's own word, such as "pets", can only stand alone.
    return str(capfirst(nouns.pop()))


TILES_PAGE_NAME = lazy(_tiles_page_name, str)()


def facts() -> dict[str, object]:
    editions = [translated(edition) for edition in LISTED_EDITIONS]
    with_gold_tile = [edition for edition in editions if edition.cupcakes and not edition.beyond]
    tile_after_win = (with_gold_tile or editions)[0].ladder[-1]
    return {
        "listed_editions": editions,
        "header_tiles": _header_tiles(editions),
        "with_gold_tile": with_gold_tile,
        "tile_after_win": tile_after_win if editions[0].cupcakes else None,
        "has_hosts_pictures": any(edition.made_files for edition in EDITIONS.values()),
        "longest_position": LONGEST_TEXT,
        "sizes": SIZES,
        "size": FIRST.rules.size,
        "cookies": {
            "save": settings.SESSION_COOKIE_NAME,
            "csrf": settings.CSRF_COOKIE_NAME,
            "question": QUESTION_COOKIE,
            "done": MessageCookie.cookie_name,
        },
        "setting_cookies": ALL_COOKIES,
    }


def _header_tiles(editions: list[Edition]) -> list[Tile]:
    """Three prizes, or the first edition's best three where there are too few editions."""
    prizes = [edition.prize for edition in editions[:3]]
    return prizes if len(prizes) == 3 else editions[0].ladder[-4:-1]
