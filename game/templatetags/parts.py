"""The parts round a board, which htmx swaps out of band."""

import re

from django import template
from django.utils.html import format_html
from django.utils.safestring import mark_safe

register = template.Library()


@register.simple_block_tag(takes_context=True)
def part(context: template.Context, content: str, name: str) -> str:
    # Indentation costs a move's reply a twentieth of its bytes, even when compressed.
    content = mark_safe(re.sub(r"\s*\n\s*", "\n", content))
    if not context.get("is_partial"):
        return format_html('<div id="{}" class="part">{}</div>', name, content)
    if context["swaps_parts"]:
        return format_html('<div id="{}" hx-swap-oob="innerHTML">{}</div>', name, content)
    # A program that did not ask for parts gets the plain markup.
    return content
