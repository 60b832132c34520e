"""What a game's link opens: its replay and its review, and sharing it."""
