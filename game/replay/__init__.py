"""A game as a link: its CODE, its replay, its review and sharing it. See docs/replay.md."""
