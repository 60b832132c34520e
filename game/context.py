"""What the header, the footer and the head of every page need."""

from django.http import HttpRequest

from game.display import SCHEMES, display_of
from game.editions import EDITIONS, FIRST
from game.guides.facts import COUNTER_NOUNS


def site(request: HttpRequest) -> dict[str, object]:
    return {
        "display": display_of(request),
        "schemes": SCHEMES,
        "editions": EDITIONS.values(),
        # The site goes by its first edition's name, and a page with no game wears its colours.
        "site": FIRST,
        "edition": FIRST,
        "counter_nouns": COUNTER_NOUNS,
    }
