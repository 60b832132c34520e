"""The player's save: in the cookie, and as a file that travels."""
