"""Marks English for translation in code that must load without Django's settings."""


def gettext_noop(message: str) -> str:
    """`make messages` finds it by this name. A view translates the message when it shows it."""
    return message
