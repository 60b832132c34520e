"""A link's word and nickname. Teachers keep their words, so a word's deal may never change."""

import re
import string
from collections.abc import Mapping
from unicodedata import category, decimal, normalize

from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.links.query import as_written, without_ending
from game.saves.saved_game import LONGEST_WORD

LONGEST_NICKNAME = 20
# Controls, soft hyphens, direction marks and the like, which come along when a word is pasted.
INVISIBLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# These shape a word or an emoji, but keyboards differ in whether they type them.
JOINERS = re.compile(r"[\u200c\u200d\ufe0e\ufe0f]")
# Each spelling, and what other keyboards type for it.
LOOKALIKES = {
    "'": "`\xb4\u02b9\u02bb\u02bc\u05f3\u2018\u2019\u201a\u201b\u2032\u2039\u203a",
    '"': "\xab\xbb\u02ba\u05f4\u201c\u201d\u201e\u201f\u2033\u301d\u301e\u301f",
    # The dashes that Unicode doesn't class as dashes, such as the minus sign.
    "-": "\u02d7\u2043\u2212",
    "\N{ARABIC LETTER YEH}": "\N{ARABIC LETTER FARSI YEH}",
    "\N{ARABIC LETTER KAF}": "\N{ARABIC LETTER KEHEH}",
    "\N{ARABIC LETTER HEH}": "\N{ARABIC LETTER HEH GOAL}",
    "\N{ARABIC LETTER TEH MARBUTA}": "\N{ARABIC LETTER TEH MARBUTA GOAL}",
    "\N{ARABIC LETTER HEH}\N{ARABIC HAMZA ABOVE}": "\N{ARABIC LETTER HEH WITH YEH ABOVE}",
    "\N{LATIN SMALL LETTER S WITH CEDILLA}": "\N{LATIN SMALL LETTER S WITH COMMA BELOW}",
    "\N{LATIN SMALL LETTER T WITH CEDILLA}": "\N{LATIN SMALL LETTER T WITH COMMA BELOW}",
}
USUAL_SPELLING = {ord(other): usual for usual, others in LOOKALIKES.items() for other in others}


def tidy_word(typed: str) -> str:
    """The word to show."""
    word = _visible(as_written(typed))
    # A link to the longest word can gain a full stop too.
    return word if len(word) <= LONGEST_WORD else without_ending(word) or word


def tidy_nickname(typed: str) -> str:
    # Half of a letter's bytes, where a link was cut, read as the replacement character.
    nickname = _visible(as_written(typed))[:LONGEST_NICKNAME].rstrip(" \ufffd")
    return nickname if JOINERS.sub("", nickname).strip() else ""


def word_in(fields: Mapping[str, str], opening: Opening) -> str:
    """Anybody can write a word into a link, so it counts only with its own deal."""
    word = tidy_word(fields.get("word", ""))
    return word if 0 < len(word) <= LONGEST_WORD and opening_for(word) == opening else ""


def nickname_in(fields: Mapping[str, str]) -> str:
    return tidy_nickname(fields.get("by", ""))


def opening_for(word: str) -> Opening:
    return Opening("", seed_from(f"word:{usual_spelling(word)}"))


def usual_spelling(word: str) -> str:
    """The same for all spellings that a child can't tell apart, or didn't choose."""
    if all(category(sign)[0] in "PZ" or sign in string.punctuation for sign in word):
        return _folded(word)
    # A French keyboard puts spaces inside its quotes.
    unspaced = re.sub("\xab (.*?) \xbb", r'"\1"', word)
    # Before folding too, which would make a space and an accent of an acute typed as an apostrophe.
    folded = _folded(unspaced.translate(USUAL_SPELLING)).translate(USUAL_SPELLING)
    plain = "".join("-" if category(sign) == "Pd" else str(decimal(sign, sign)) for sign in folded)
    # A phone makes one long dash of two hyphens.
    return normalize("NFKC", without_ending(re.sub("-+", "-", plain))) or _folded(word)


def _folded(word: str) -> str:
    # By way of capitals, so that Turkish's dotted and dotless i both meet their own.
    folded = normalize("NFKC", JOINERS.sub("", word)).upper().casefold().replace("i\u0307", "i")
    return normalize("NFKC", folded)


def _visible(text: str) -> str:
    return " ".join(filter(None, [INVISIBLE.sub("", part) for part in text.split()]))
