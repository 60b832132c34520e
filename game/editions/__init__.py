"""The editions: ours and the host's, read from the environment when this is first imported."""

from game.editions.built_in import OURS
from game.editions.edition import Cupcake, Edition, Tile
from game.editions.offer import on_offer

__all__ = [
    "BUILT_IN",
    "CHRISTMAS",
    "CLASSIC",
    "EDITIONS",
    "FIRST",
    "HALLOWEEN",
    "PLAIN",
    "PRIVATE",
    "Cupcake",
    "Edition",
    "Tile",
]

# Those on offer, in order.
EDITIONS = on_offer()
# The one at the site's own address.
FIRST = next(iter(EDITIONS.values()))
# Those that search engines may not list.
PRIVATE = [edition for edition in EDITIONS.values() if not edition.is_public]
# Ours, on offer or not.
BUILT_IN = {key: EDITIONS.get(key, edition) for key, edition in OURS.items()}
CLASSIC, CHRISTMAS = BUILT_IN["classic"], BUILT_IN["christmas"]
HALLOWEEN, PLAIN = BUILT_IN["halloween"], BUILT_IN["2048"]
