"""The words that several features share, in the player's language."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from django.utils.translation import (
    get_language,
    get_language_bidi,
    gettext,
    pgettext,
    pgettext_lazy,
)
from django.utils.translation import gettext_lazy as _

from game.domain.board import Direction
from game.domain.notation import PositionError
from game.editions import EDITIONS, FIRST, Cupcake, Edition
from game.editions.built_in import BUILT_IN
from game.locale import ENGLISH

# A site with no cupcakes on offer doesn't speak of baking.
BAKES = any(edition.is_cupcakes for edition in EDITIONS.values())
# Translators: the one game a day that everybody shares. In the header, so keep it short.
DAILY_NAME = _("Daily bake") if BAKES else _("Daily game")
# Translators: the page with the player's tiles and records. A link in the header: keep it short.
BAKERY_NAME = _("My bakery") if BAKES else _("My collection")

DIRECTION_NAMES = {
    Direction.UP: pgettext_lazy("direction", "Up"),
    Direction.DOWN: pgettext_lazy("direction", "Down"),
    Direction.LEFT: pgettext_lazy("direction", "Left"),
    Direction.RIGHT: pgettext_lazy("direction", "Right"),
}


def listed(items: Iterable[object]) -> str:
    # Translators: a comma in a list, with any space that follows it.
    return pgettext("list", ", ").join(map(str, items))


def any_of(directions: Sequence[Direction]) -> str:
    *others, last = (str(DIRECTION_NAMES[direction]) for direction in directions)
    # Translators: directions, as in "Left or Down".
    either = gettext("%(others)s or %(last)s")
    return either % {"others": listed(others), "last": last} if others else last


def translated(edition: Edition) -> Edition:
    """The edition with our words in the player's language. A host's own words stay as they are."""
    return _translated(edition.key, get_language())


@cache
def _translated(key: str, language: str) -> Edition:
    edition = EDITIONS.get(key) or BUILT_IN[key]
    if language == ENGLISH:
        return edition
    words: dict[str, Any] = {field: gettext(getattr(edition, field)) for field in edition.our_words}
    if key in BUILT_IN:
        words["cupcakes"] = tuple(Cupcake(*map(gettext, cupcake)) for cupcake in edition.cupcakes)
    return replace(edition, gold=Cupcake(*map(gettext, edition.gold)), **words)


def page_title(name: object) -> str:
    return f"{name} · {translated(FIRST).title}"


def isolated(text: object) -> str:
    """Somebody's own text, for a sentence. It keeps its direction, as in a `<bdi>`."""
    marked = f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return marked if get_language_bidi() else str(text)


def position_problem(error: PositionError) -> str:
    values = error.values
    typed = {"word": isolated(values["word"])} if "word" in values else {}
    return gettext(error.template) % (values | typed)
