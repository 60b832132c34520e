"""Puts a static file into the page itself, which saves a first visit a round trip."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe

from game.editions import EDITIONS

register = template.Library()

RELATIVE_URL = re.compile(r'url\("([\w./-]+)"\)')


@register.simple_tag(takes_context=True)
def inline(context: template.RequestContext, *names: str) -> SafeString:
    """One `<style>` or `<script>`. Its hash is left on the request, for the content policy."""
    tag = "style" if names[0].endswith(".css") else "script"
    text, digest = (_read if settings.WHITENOISE_USE_FINDERS else _read_once)(names)
    vars(context.request).setdefault("inline_hashes", []).append((tag, digest))
    return mark_safe(f"<{tag}>{text}</{tag}>")


@register.simple_tag(takes_context=True)
def all_colours(context: template.RequestContext) -> SafeString:
    """In one piece, since a hash for each edition could overflow a proxy's room for headers."""
    return inline(context, *(edition.stylesheet for edition in EDITIONS.values()))


def _read(names: tuple[str, ...]) -> tuple[str, str]:
    text = "".join(map(_with_whole_addresses, names))
    return text, base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _with_whole_addresses(name: str) -> str:
    address = static(name)
    return RELATIVE_URL.sub(lambda url: f'url("{urljoin(address, url[1])}")', _text(name, address))


def _text(name: str, address: str) -> str:
    for edition in EDITIONS.values():
        if content := dict(edition.made_files.values()).get(name):
            return content.decode()
    if settings.WHITENOISE_USE_FINDERS:
        return Path(str(finders.find(name))).read_text("utf-8")
    return Path(settings.STATIC_ROOT, address.rpartition("/static/")[2]).read_text("utf-8")


_read_once = cache(_read)
