"""What the header, the footer and the head of every page need."""

from django.conf import settings
from django.http import HttpRequest

from game import languages
from game.editions import EDITIONS, FIRST
from game.guides.facts import TILES_PAGE_NAME
from game.preferences import SCHEMES, display_of
from game.words import BAKERY_NAME, BAKES, DAILY_NAME, translated


def site(request: HttpRequest) -> dict[str, object]:
    first = translated(FIRST)
    return {
        # A template calls these when it needs them, which a move's reply never does.
        "language": languages.active,
        "languages": languages.offered,
        "editions": lambda: [translated(edition) for edition in EDITIONS.values()],
        "display": display_of(request),
        "schemes": SCHEMES,
        # The site goes by its first edition's name, and a page with no game wears its colours.
        "site": first,
        "edition": first,
        "bakes": BAKES,
        "daily_name": DAILY_NAME,
        "bakery_name": BAKERY_NAME,
        "host_links": settings.HOST_LINKS,
        "tiles_page_name": TILES_PAGE_NAME,
    }
