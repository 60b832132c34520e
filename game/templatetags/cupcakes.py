"""The tags that every page may use."""

from functools import lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from game.addresses import absolute
from game.domain.board import Line
from game.editions import Edition, Tile

register = template.Library()
register.simple_tag(absolute)


@register.simple_tag
def face(tile: Tile) -> SafeString:
    """A tile's picture, the same on the board, in a message and in a guide."""
    return mark_safe(_markup("_face.html", tile))


@register.simple_tag
def squares(edition: Edition, row: Line) -> SafeString:
    """The cells of one row of a `.board`."""
    tiles = [edition.tile(value) if value else None for value in row]
    return mark_safe("".join([_markup("play/_square.html", tile) for tile in tiles]))


def _markup(name: str, tile: Tile | None) -> str:
    # Rendering every square anew adds 75% to a move. While debugging, an edit must show.
    return _render(name, tile) if settings.DEBUG else _render_once(name, tile)


def _render(name: str, tile: Tile | None) -> str:
    return render_to_string(name, {"tile": tile}).strip()


_render_once = lru_cache(maxsize=1024)(_render)
