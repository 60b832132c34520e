"""The words that several features share, in the player's language."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.domain.board import Direction
from game.editions import EDITIONS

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
