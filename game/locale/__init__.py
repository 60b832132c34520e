"""The languages: one .po file each, and those that CUPCAKES_LANGUAGES puts on offer."""

import os
from pathlib import Path

import polib
from django.utils.translation import to_language

from game import environment
from game.environment import IS_CLONE, SettingError

FOLDER = Path(__file__).resolve().parent
CATALOGUES = "*/LC_MESSAGES/django"
ENGLISH = "en"


def on_offer() -> list[str]:
    """Django's codes, such as pt-br. The first is for a browser that asks for none of them."""
    if IS_CLONE and os.access(FOLDER, os.W_OK):
        _compile_changed()
    compiled = sorted(FOLDER.glob(f"{CATALOGUES}.mo"))
    known = [ENGLISH, *(to_language(file.parents[1].name) for file in compiled)]
    listed = environment.listed("CUPCAKES_LANGUAGES")
    return list(dict.fromkeys(_code_of(typed, known) for typed in listed)) or known


def _code_of(typed: str, known: list[str]) -> str:
    """pt_BR, pt and pt-PT all mean pt-br, as they do from a browser."""
    code = typed.lower().replace("_", "-")
    related = [other for other in known if other.partition("-")[0] == code.partition("-")[0]]
    if not related:
        raise SettingError(
            f"CUPCAKES_LANGUAGES names {typed!r}, but the languages are {', '.join(known)}."
        )
    return code if code in related else related[0]


def _compile_changed() -> None:
    """Django reads only .mo files. A wheel is built with them, and a clone makes its own."""
    for source in FOLDER.glob(f"{CATALOGUES}.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            # A server that starts at the same moment must not read half a file.
            draft = source.with_suffix(f".{os.getpid()}.mo")
            polib.pofile(str(source)).save_as_mofile(str(draft))
            draft.replace(compiled)
