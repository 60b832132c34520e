"""Every .po file has every message of the source, translated and safe to fill in."""

import re
import shutil
import subprocess

import polib
import pytest

from tests.support import ROOT, skip_loudly
from tests.support.languages import MARKS, PO_FILES, forms_of
from tests.support.server import clean_environment

LANGUAGES = ["ar", "de", "es", "fr", "id", "ja", "pt_BR", "ru", "tr", "zh_Hans"]


@pytest.fixture(scope="module", params=PO_FILES)
def catalogue(request):
    return polib.pofile(PO_FILES[request.param])


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory):
    """The file that `make messages` begins for a new language, in a copy of the source."""
    if not shutil.which("xgettext"):
        skip_loudly("gettext is not installed, so the .po files can't be held to the source.")
    copy = tmp_path_factory.mktemp("source")
    others = shutil.ignore_patterns("collected", "__pycache__", *PO_FILES)
    for name in ("cupcakes_site", "game", "templates", "static"):
        shutil.copytree(ROOT / name, copy / name, ignore=others)
    for name in ("Makefile", "manage.py"):
        shutil.copy(ROOT / name, copy)
    make = ["make", "messages", "--old-file=.venv/has-requirements", f"BIN={ROOT}/.venv/bin"]
    subprocess.run([*make, "ARGS=-l it"], cwd=copy, env=clean_environment({}), check=True)
    return polib.pofile(copy / "game/locale/it/LC_MESSAGES/django.po")


def messages_of(catalogue):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in catalogue}


def test_these_languages_are_there():
    assert set(LANGUAGES) <= set(PO_FILES)


def test_each_file_has_the_messages_of_the_source(refreshed):
    for language, file in PO_FILES.items():
        different = messages_of(polib.pofile(file)) ^ messages_of(refreshed)
        assert not different, f"Run `make messages`: {language} is out of date."


def test_no_translation_is_missing_or_fuzzy(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_a_plural_has_every_form_of_its_language(catalogue):
    count = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    assert {len(entry.msgstr_plural) for entry in catalogue if entry.msgid_plural} == {count}


def test_a_translation_has_the_placeholders_and_tags_of_its_message(catalogue):
    for entry in catalogue:
        wanted = set(MARKS.findall(entry.msgid_plural or entry.msgid))
        *fewer, most = (set(MARKS.findall(form)) for form in forms_of(entry))
        assert most == wanted, entry.msgid
        # Arabic says "two moves" in one word, with no number.
        assert all(marks <= wanted and len(wanted - marks) <= 1 for marks in fewer), entry.msgid


@pytest.mark.parametrize("sign", ['"', "<", "%"])
def test_a_translation_adds_no_sign_that_would_break_a_page(catalogue, sign):
    """Django trusts a translation, and so puts it into an attribute unescaped."""
    for entry in catalogue:
        if sign not in MARKS.sub("", entry.msgid):
            assert sign not in MARKS.sub("", "".join(forms_of(entry))), entry.msgid
