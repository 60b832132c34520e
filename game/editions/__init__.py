"""The editions: ours and the host's, read from the environment when this is first imported."""

from game.editions.edition import Cupcake, Edition, Tile
from game.editions.offer import on_offer

__all__ = ["EDITIONS", "FIRST", "PRIVATE", "Cupcake", "Edition", "Tile"]

# The editions that the site offers, by key and in order.
EDITIONS = on_offer()
# The one served at the site's root.
FIRST = next(iter(EDITIONS.values()))
# While there is one of these, search engines may list none of the site.
PRIVATE = [edition for edition in EDITIONS.values() if not edition.is_public]
