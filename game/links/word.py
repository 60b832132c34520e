"""One word, one deal. Teachers keep their words, so the deal that a word gives may never change."""

import re
from unicodedata import normalize

from game.domain.chance import seed_from
from game.domain.opening import Opening

# Controls, soft hyphens, direction marks and the like, which come along when a word is pasted.
INVISIBLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# These shape a word or an emoji, but keyboards differ in whether they type them.
JOINERS = re.compile(r"[\u200c\u200d\ufe0e\ufe0f]")


def tidy_word(typed: str) -> str:
    """The word to show."""
    return " ".join(filter(None, [INVISIBLE.sub("", part) for part in typed.split()]))


def opening_for(word: str) -> Opening:
    # By way of capitals, so that Turkish's dotted and dotless i both meet their own.
    folded = normalize("NFKC", JOINERS.sub("", word)).upper().casefold().replace("i\u0307", "i")
    return Opening("", seed_from(f"word:{normalize('NFKC', folded)}"))
