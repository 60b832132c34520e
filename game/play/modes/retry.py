"""Try from here: a board out of a linked game, with its score, played on as a practice game."""

from urllib.parse import urlencode

from django.urls import reverse

from game.domain.board import Direction


def retry_link(code: str, at: int, *, better: Direction | None = None, habit: str = "") -> str:
    """Opens the board that the game of this CODE had after `at` moves."""
    fields = {"from": code, "at": at, "better": better or "", "habit": habit, "fresh": 1}
    query = urlencode({name: value for name, value in fields.items() if value != ""})
    return f"{reverse('practice:page')}?{query}"
