"""The tags that every page may use."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe

from game.addresses import absolute
from game.domain.board import Board
from game.editions import Edition, Tile

register = template.Library()
register.simple_tag(absolute)


@register.simple_tag
@lru_cache(maxsize=256)
def face(tile: Tile) -> SafeString:
    """A tile's picture, the same on the board, in a message and in a guide."""
    return mark_safe(render_to_string("_face.html", {"tile": tile}).strip())


@register.simple_tag
def squares(edition: Edition, board: Board) -> SafeString:
    """What stands inside a `.board`."""
    rows = [[mark_safe("".join([_square(edition, value) for value in row]))] for row in board.rows]
    return format_html_join("", '<div role="row">{}</div>', rows)


@lru_cache(maxsize=512)
def _square(edition: Edition, value: int) -> str:
    tile = edition.tile(value) if value else None
    return render_to_string("play/_square.html", {"tile": tile}).strip()
