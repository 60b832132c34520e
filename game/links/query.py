"""A link's fields as they arrive, after a chat, mail or Markdown program has had them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import unquote_plus

from game.domain.records import Result
from game.saves.checks import checked_result

# Whatever follows the figures is the end of a sentence, or a "#watch" that was escaped.
AT = re.compile(r"\d{1,16}")
RIVAL = re.compile(r"(\d{1,16}),(\d{1,16}),(\d{1,16})(?!\d)")
LANG = re.compile(r"(?:amp;)*lang=\s*([a-z]+(?:-[a-z0-9]+)*)")


def fields_in(query: Mapping[str, object]) -> dict[str, str]:
    """A link that was copied out of HTML says `&amp;rival=`."""
    return {re.sub(r"^(amp;)+", "", name): str(query[name]) for name in query}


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
