"""The tags that guides are written with."""

import json
import re
from html import unescape

from django import template
from django.template.loader import render_to_string
from django.utils.formats import get_format, number_format
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe

from game.coach.habits.habit import Habit
from game.coach.plan import PLAN
from game.domain.board import Board
from game.editions import Edition
from game.guides.example import Example
from game.guides.examples import EXAMPLES, OFFERED
from game.guides.facts import facts
from game.guides.habits import results
from game.guides.views import GUIDES, Guide
from game.play.modes.position_editor import Grid

register = template.Library()
# These are tags, and not a view's context, because the plain 2048 game's page includes a guide.
register.simple_tag(facts, name="guide_facts")
register.simple_tag(results, name="guide_results")

CHAPTER = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>', re.DOTALL)
QUESTION = re.compile(r"<h3>(.*?)</h3>\s*<p>(.*?)</p>", re.DOTALL)


@register.simple_tag
def guide_pages() -> list[Guide]:
    return list(GUIDES.values())


@register.simple_tag
def guide_examples() -> dict[str, Example]:
    return EXAMPLES


@register.simple_tag
def guide_plan() -> list[tuple[Habit, Example]]:
    return [(habit, EXAMPLES[habit.id]) for habit in PLAN]


@register.simple_tag
def offered_examples() -> list[Example]:
    return OFFERED


@register.simple_block_tag
def figure(content: SafeString, example: Example) -> SafeString:
    """An example's pictures, with the content as their caption and any Try it link."""
    return render_to_string("guides/_figure.html", {"example": example, "caption": content})


@register.simple_block_tag
def chapters(content: SafeString) -> SafeString:
    """The content, after a list of links to each of its headings that has an id."""
    headings = [(anchor, _text(heading)) for anchor, heading in CHAPTER.findall(content)]
    return render_to_string("guides/_chapters.html", {"headings": headings, "content": content})


@register.simple_block_tag
def faq(content: SafeString) -> SafeString:
    """Questions as h3 and answers as p, and structured data read from those very words."""
    questions = [
        {
            "@type": "Question",
            "name": _text(question),
            "acceptedAnswer": {"@type": "Answer", "text": _text(answer)},
        }
        for question, answer in QUESTION.findall(content)
    ]
    page = {"@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions}
    # With no "<" in it, nothing can close the script element early.
    data = mark_safe(json.dumps(page).replace("<", r"\u003c"))
    return render_to_string("guides/_faq.html", {"content": content, "data": data})


def _text(html: str) -> str:
    return " ".join(unescape(strip_tags(html)).split())


@register.simple_tag
def empty_grid(edition: Edition, size: int) -> Grid:
    """What stands beside the position box until something is typed or tapped."""
    return Grid(Board.empty(size), edition)


@register.filter
def grouped(number: int) -> str:
    """With the language's separator of thousands, which Spanish leaves out of four digits."""
    is_too_short = number < 10_000 and get_format("GROUPS_FOUR_DIGITS") is False
    return number_format(number, force_grouping=not is_too_short)
