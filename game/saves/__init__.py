"""The player's save, as the cookie holds it. See docs/saves.md."""
