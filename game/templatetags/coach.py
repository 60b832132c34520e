"""The words and pictures of the coach in a game."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.coach.habits.habit import Habit

register = template.Library()

REMINDERS = {
    # Translators: a kind note to a child after a move. A star marks the corner. Two short lines.
    "corner": _("Oops! Your biggest tile belongs by the star."),
    # Translators: a kind note to a child after a move. Two short lines.
    "row": _("Oops! Another move builds your row better."),
    # Translators: a kind note to a child after a move. Two short lines.
    "way-out": _("Careful! That move risked your corner."),
    # Translators: a kind note to a child after a move. Two short lines.
    "two-moves": _("Good try! Another way frees more squares in two moves."),
    # Translators: a kind note to a child after a move. Two short lines.
    "alike": _("Good try! Another move keeps like beside like."),
}


@register.filter
def reminder(habit: Habit) -> str:
    return str(REMINDERS[habit.id])


@register.simple_tag
def home_names() -> list[str]:
    """In the order of HOMES."""
    corners = (
        gettext("Bottom left"),
        gettext("Bottom right"),
        gettext("Top left"),
        gettext("Top right"),
    )
    # Translators: read out for a choice of where to build. corner is such as "Bottom left".
    edges = gettext("%(corner)s, along the row"), gettext("%(corner)s, along the column")
    return [edge % {"corner": corner} for corner in corners for edge in edges]


@register.simple_tag
def rosette(habit: Habit) -> SafeString:
    address = static(f"coach/{habit.id}.svg")
    return format_html('<img class="rosette" src="{}" alt="" width="100" height="120">', address)
