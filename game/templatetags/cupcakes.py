"""The tags that every page may use."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.domain.board import Board, Direction, Line
from game.editions import Edition, Tile
from game.languages import Language
from game.web import absolute
from game.words import DIRECTION_NAMES, any_of, translated

register = template.Library()
register.simple_tag(absolute)
register.filter("directions", any_of)


@register.simple_tag
def face(tile: Tile) -> SafeString:
    """A tile's picture, the same on the board, in a message and in a guide."""
    return mark_safe(_markup("_face.html", tile, get_language()))


@register.simple_tag
def squares(edition: Edition, row: Line) -> SafeString:
    """The cells of one row of a `.board`."""
    tiles = [edition.tile(value) if value else None for value in row]
    language = get_language()
    return mark_safe("".join([_markup("play/_square.html", tile, language) for tile in tiles]))


@register.simple_tag
def tiles_on(board: Board, edition: Edition) -> list[Tile | None]:
    edition = translated(edition)
    return [edition.tile(value) if value else None for value in board.cells]


@register.simple_tag
def next_rung(edition: Edition, top_tile: int) -> Tile:
    """The next tile of the ladder, or its last."""
    return next((tile for tile in edition.ladder if tile.value > top_tile), edition.ladder[-1])


@register.simple_tag
def empty_row(board: Board) -> int | None:
    """The number of the empty row that is nearest the middle."""
    numbers = [number for number, row in enumerate(board.rows, start=1) if not any(row)]
    return min(numbers, key=lambda number: abs(number - board.size / 2 - 0.75), default=None)


@register.filter
def wordmark(title: str) -> SafeString:
    return mark_safe(escape(title).replace("2048", "<b>2048</b>"))


@register.filter
def in_language(address: str, language: Language) -> str:
    return language.address(address)


@register.filter
def way(direction: Direction) -> str:
    return str(DIRECTION_NAMES[direction])


@register.filter
def query(fields: Mapping[str, str]) -> str:
    return f"?{urlencode(fields, safe=',/')}" if fields else ""


def _markup(name: str, tile: Tile | None, language: str) -> str:
    # Rendering every square anew adds 75% to a move. While debugging, an edit must show.
    return (_render if settings.DEBUG else _render_once)(name, tile, language)


def _render(name: str, tile: Tile | None, language: str) -> str:
    """`language` is the active one. It is here to be part of the cache's key."""
    return render_to_string(name, {"tile": tile}).strip()


_render_once = lru_cache(maxsize=4096)(_render)
