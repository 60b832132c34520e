"""A game as the CODE in a link, and the link's other fields."""
