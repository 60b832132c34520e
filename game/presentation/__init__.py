"""Turns a game, and what just happened in it, into what the templates show."""
