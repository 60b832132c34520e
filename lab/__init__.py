"""Trains and measures the coach. Needs NumPy and numba, and is no part of the served game."""
