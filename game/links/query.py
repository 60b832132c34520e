"""A link's fields as they arrive, after a chat, mail or Markdown program has had them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from unicodedata import category
from urllib.parse import parse_qsl, quote, unquote_plus

from game.domain.records import Result
from game.saves.checks import checked_result

# Whatever follows the figures is the end of a sentence, or a "#watch" that was escaped.
AT = re.compile(r"\d{1,16}")
RIVAL = re.compile(r"(\d{1,16}),(\d{1,16}),(\d{1,16})(?!\d)")
LANG = re.compile(r"(?:amp;)*lang=\s*([a-z]+(?:-[a-z0-9]+)*)")
# No program escapes a letter or a digit of ASCII, so "50%50" is somebody's own text.
ESCAPED = re.compile(r"(?:[^%\s]|%(?:[289a-f][0-9a-f]|3[a-f]|[46]0|[57][b-f]))+", re.IGNORECASE)
MOST_ESCAPINGS = 3
# Such as "?utm_source=mail", or one of our own fragments with its "#" escaped.
ADDED = re.compile(r"[?&](?:amp;)?[a-zA-Z_][\w-]{0,40}=|#(?:game|watch|review)\b")
MARKDOWN_ESCAPE = re.compile(r"\\(?=[-_.*])")


def fields_in(query: Mapping[str, object]) -> dict[str, str]:
    """A link that was copied out of HTML says `&amp;rival=`, and an escaped one `word%3Dcake`."""
    pairs = [(name, str(query[name])) for name in query]
    if len(pairs) == 1 and "=" in pairs[0][0]:
        pairs = parse_qsl(pairs[0][0])
    return {re.sub(r"^(amp;)+", "", name): value for name, value in pairs}


def fields_of(query: str) -> dict[str, str]:
    """The reverse of `query_of`. Punctuation at the end is a sentence's, unless it is escaped."""
    bare = without_ending(query)
    pairs = parse_qsl(query if bare.endswith("=") else bare, keep_blank_values=True)
    return fields_in(dict(pairs))


def query_of(fields: Mapping[str, str]) -> str:
    """With its "?". A chat program ends a link at a space, and before any last punctuation."""
    query = "&".join(f"{name}={_escaped(name, value)}" for name, value in fields.items() if value)
    return f"?{query}" if query else ""


def _escaped(name: str, value: str) -> str:
    escaped = quote(value, safe="," if name == "rival" else "")
    # Markdown would also read a pair of _ or ~ as a style.
    return re.sub(r"[_~]|[-.]$", lambda sign: f"%{ord(sign[0]):X}", escaped)


def as_written(value: str) -> str:
    """A field's text, without the escapes and the tracking fields that it gained on its way."""
    value = MARKDOWN_ESCAPE.sub("", value)
    with suppress(UnicodeDecodeError):
        for _ in range(MOST_ESCAPINGS):
            if "%" in value and ESCAPED.fullmatch(value):
                value = unquote_plus(value, errors="strict")
    return ADDED.split(value, maxsplit=1)[0]


def without_ending(text: str) -> str:
    """Without the punctuation that a link gains from the sentence or the markup round it."""
    return text.rstrip("".join(filter(_can_follow_a_link, set(text))))


def _can_follow_a_link(sign: str) -> bool:
    return sign in " >~`" or (category(sign).startswith("P") and sign not in "#%&@")


def language_in(field: str) -> str | None:
    """The code in one raw field of a query, such as `lang=pt_BR).` or `lang%253Dfr`."""
    text = unquote_plus(unquote_plus(field)).lower().replace("_", "-")
    # A query that was escaped whole arrives as one field, with no "=" of its own.
    parts = [text] if "=" in field else text.split("&")
    return next((found[1] for part in parts if (found := LANG.match(part))), None)


def at_in(fields: Mapping[str, str]) -> int | None:
    figure = AT.match(fields.get("at", ""))
    return int(figure[0]) if figure else None


def rival_in(fields: Mapping[str, str]) -> Result | None:
    figures = RIVAL.match(fields.get("rival", ""))
    return if_possible(Result(*map(int, figures.groups()))) if figures else None


def rival_field(rival: Result | None) -> dict[str, str]:
    return {"rival": ",".join(map(str, rival))} if rival else {}


def if_possible(result: Result) -> Result | None:
    """A link must bring nothing into a save that a save file could not hold."""
    with suppress(ValueError):
        if result.top_tile:
            return checked_result(*result)
    return None
