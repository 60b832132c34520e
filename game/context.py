"""What the header, the footer and the head of every page need."""

from django.http import HttpRequest

from game.editions import EDITIONS, FIRST
from game.guides.facts import COUNTER_NOUNS
from game.preferences import SCHEMES, display_of
from game.words import BAKERY_NAME, BAKES, DAILY_NAME


def site(request: HttpRequest) -> dict[str, object]:
    return {
        "display": display_of(request),
        "schemes": SCHEMES,
        "editions": EDITIONS.values(),
        # The site goes by its first edition's name, and a page with no game wears its colours.
        "site": FIRST,
        "edition": FIRST,
        "bakes": BAKES,
        "daily_name": DAILY_NAME,
        "bakery_name": BAKERY_NAME,
        "counter_nouns": COUNTER_NOUNS,
    }
