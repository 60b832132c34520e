"""The rules of 2048 as immutable values and pure functions. Nothing here knows Django."""
