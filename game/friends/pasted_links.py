"""Finds the links to games in a chat or a spreadsheet that somebody has pasted."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from game.links.code import LONGEST_CODE, BadLinkError, Fault, find_code
from game.links.query import fields_of

# Stands before the CODE of a replay, or of a challenge to beat that game.
START = re.compile(r"/game/|[?&;]game=")
# Chats, spreadsheets and Markdown put these round a link. Inside ours they are always escaped.
END = re.compile(r"""[\s"<>\[\]()|]|\Z""")
# Mail programs wrap a link in one of their own.
WRAPPED = re.compile(r"(%2Fgame%2F|/game/[\w-]+/%3F)[^&\s]*", re.IGNORECASE)
# In a row of a spreadsheet, the next cell may follow the last field.
NEXT_CELL = re.compile(r"(?<!&amp)[,;](?![\d,]+(?:&|\Z))[^&]*\Z")
# A line that holds the rest of a link's fields, and not another link.
MORE_FIELDS = re.compile(r"[^:]*=")
MOST_LINES = LONGEST_CODE // 60


class PastedLink(NamedTuple):
    # From the CODE to the link's end.
    text: str
    # The first word of each following line, in case a mail program has broken the link.
    next_lines: tuple[str, ...]

    def read(self) -> tuple[str, dict[str, str]]:
        """The CODE and the link's fields. Raises BadLinkError."""
        text, rest = self.text, list(self.next_lines)
        while rest and (_is_cut_short(text) or text.endswith("=") or MORE_FIELDS.match(rest[0])):
            text += rest.pop(0)
        try:
            return find_code(text), _fields(text)
        except BadLinkError:
            # The lines below were no part of it, so the fault to name is that of the link alone.
            return find_code(self.text), self.fields

    @property
    def fields(self) -> dict[str, str]:
        return _fields(self.text)


def links_in(paste: str, most: int) -> list[PastedLink]:
    """Each link once. It stops at one more than `most`."""
    paste = WRAPPED.sub(lambda wrapped: unquote(wrapped[0]), paste)
    links: dict[str, PastedLink] = {}
    for part in START.split(paste)[1:]:
        text = END.split(part, maxsplit=1)[0]
        if text not in links:
            is_at_line_end = part[len(text) :].lstrip(" \t").startswith(("\r", "\n"))
            lines = part.splitlines()[1 : MOST_LINES + 1] if is_at_line_end else []
            words = [END.split(line.lstrip("> "), maxsplit=1)[0] for line in lines]
            links[text] = PastedLink(text, tuple(words))
        if len(links) > most:
            return list(links.values())
    return [link for link in links.values() if not _is_preview(link.text, links)]


def _is_preview(text: str, others: Iterable[str]) -> bool:
    """A chat shortens the link in a message that it quotes."""
    start = re.sub(r"(…|\.{3})\W*\Z", "", text)
    return start != text and any(other != text and other.startswith(start) for other in others)


def _is_cut_short(text: str) -> bool:
    try:
        find_code(text)
    except BadLinkError as error:
        return error.fault is Fault.CUT_SHORT
    return False


def _fields(text: str) -> dict[str, str]:
    _code, *query = re.split(r"[?&]", NEXT_CELL.sub("", text.partition("#")[0]), maxsplit=1)
    return fields_of("".join(query))
