"""Playing with friends: the invitation to a challenge, and the table of its results."""
