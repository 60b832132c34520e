"""A game as the CODE in a link. See docs/replay.md."""
