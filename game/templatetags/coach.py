"""The coach's rosettes, and the names of the places in which a player can build."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from game.coach.habits.habit import Habit

register = template.Library()

# In the order of HOMES.
HOME_NAMES = (
    # Translators: this and the next seven name where to build: a corner, and an edge. Short.
    _("Bottom left corner, bottom row"),
    _("Bottom left corner, left side"),
    _("Bottom right corner, bottom row"),
    _("Bottom right corner, right side"),
    _("Top left corner, top row"),
    _("Top left corner, left side"),
    _("Top right corner, top row"),
    _("Top right corner, right side"),
)


@register.simple_tag
def home_names() -> list[str]:
    return list(map(str, HOME_NAMES))


@register.simple_tag
def home_name(home: int) -> str:
    return str(HOME_NAMES[home])


@register.simple_tag
def rosette(habit: Habit) -> SafeString:
    address = static(f"coach/{habit.id}.svg")
    return format_html('<img class="rosette" src="{}" alt="" width="100" height="120">', address)
