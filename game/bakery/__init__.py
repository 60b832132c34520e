"""My bakery: all that a player has, to look at, to take away and to bring back."""
