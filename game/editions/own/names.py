"""The names that players see, derived from the names of files and folders."""

import os
import re
import unicodedata
from collections import Counter
from pathlib import Path

LONGEST_NAME = 40
# A number or a date that only puts the pictures in order. "3rd birthday" has none.
ORDER_PREFIX = re.compile(r"^(\d{4}-\d\d-\d\d(?![\W_]*\d)|\d{1,8}(?!\d|(st|nd|rd|th)\b))[\s._)–-]*")
# Cameras and apps put a timestamp or a counter in a name, in any language.
# Numbers that a person types are short: an age, a year, a date.
TIMESTAMP_OR_COUNTER = re.compile(
    r"""
      \d{6} | ^(\D*\d){9}                       # Snapchat-123456, Bildschirmfoto 2024-01-02 um 3.04
    | (?<!\d)0\d{3}                             # IMG 0042
    | [a-zA-Z_-](0\d\d|(?!(19|20)\d\d(?!\d))\d{4})  # img001, dsc_1234, but no year
    | ^_?[A-Z]{2,5}(_\d|\d{4})                  # IMG_1, DSCF2019
    | ^(?i:img|image|photo|picture|scan|screenshot)[\W_]*\d[\d\W_]*$  # image1
    | ^[\d\s._()–-]*$                           # 7, 10.15
    """,
    re.VERBOSE,
)

# A date alone is not a timestamp, as in "Mia 1st birthday 12-03-2019".
DATE = re.compile(r"(?<!\d)\d\d?([-.])\d\d?\1(19|20)\d\d$")
# "Bild7" or "download (7)". Only several of them show that the number is a counter.
NUMBERED = re.compile(r"(\D*[^\W\d]|\D+ \()\d{1,3}\)?")
SHORTEST_RUN = 3


def tile_names(pictures: list[Path]) -> list[str]:
    names = [tile_name(picture) for picture in pictures]
    words = [(found := NUMBERED.fullmatch(name)) and found[1] for name in names]
    runs = Counter(filter(None, words))
    return [
        "" if word and runs[word] >= SHORTEST_RUN else name
        for name, word in zip(names, words, strict=True)
    ]


def tile_name(picture: Path) -> str:
    """Empty for a name that a camera or an app generated."""
    name = ORDER_PREFIX.sub("", stem_of(picture))
    if TIMESTAMP_OR_COUNTER.search(DATE.sub("", name)):
        return ""
    name = " ".join(name.replace("_", " ").split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"


def edition_name(folder: Path) -> str:
    name = re.sub(r"[-_]+", " ", _text(folder.name)).strip()
    return name[:1].upper() + name[1:]


def stem_of(file: Path) -> str:
    return _text(file.stem)


def _text(name: str) -> str:
    """macOS stores accents as separate characters, and a name from a zip may not be UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace")).strip()
