"""The translations, and a made-up language that shows which words were never marked."""

import re
import string

import polib

from game.locale import CATALOGUES, FOLDER

PO_FILES = {file.parents[1].name: file for file in sorted(FOLDER.glob(f"{CATALOGUES}.po"))}
# What a translation must carry over: placeholders and tags.
MARKS = re.compile(r"(%\(\w+\)[sd]|%%|\{\w+\}|</?\w+[^>]*>|&\w+;)")
# Django knows this one, so that dates have no Latin letters either.
PSEUDO = "uk"
CYRILLIC = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))


def forms_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def write_pseudo_language(folder):
    """Every message with Cyrillic letters for its Latin ones."""
    catalogue = polib.pofile(PO_FILES["de"])
    for entry in catalogue:
        entry.flags = []
        if entry.msgid_plural:
            entry.msgstr_plural = {0: _disguised(entry.msgid), 1: _disguised(entry.msgid_plural)}
        else:
            entry.msgstr = _disguised(entry.msgid)
    (folder / PSEUDO / "LC_MESSAGES").mkdir(parents=True)
    catalogue.save_as_mofile(folder / PSEUDO / "LC_MESSAGES/django.mo")


def _disguised(text):
    parts = MARKS.split(text)
    parts[::2] = [part.translate(CYRILLIC) for part in parts[::2]]
    return "".join(parts)
