"""The tags that every page may use."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from game.addresses import absolute
from game.editions import Tile

register = template.Library()
register.simple_tag(absolute)


@register.simple_tag
@lru_cache(maxsize=256)
def face(tile: Tile) -> SafeString:
    """A tile's picture, the same on the board, in a message and in a guide."""
    return mark_safe(render_to_string("_face.html", {"tile": tile}).strip())
