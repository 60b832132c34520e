"""Reads the templates themselves, and so covers states that no walk of the site reaches."""

import re

import polib
import pytest
from django.template.base import Lexer, TokenType

from tests.support import ROOT
from tests.support.languages import PO_FILES
from tests.support.words import words_in

TEMPLATES = sorted(file for file in (ROOT / "templates").rglob("*.*"))
SKIPPED = {"blocktranslate": "endblocktranslate", "comment": "endcomment"}


def unmarked_part(source):
    """The template without its tags, and without what stands in a blocktranslate."""
    pieces, until = [], None
    for token in Lexer(source).tokenize():
        tag = token.contents.split()[0] if token.token_type is TokenType.BLOCK else ""
        if until:
            until = None if tag == until else until
        elif token.token_type is TokenType.TEXT:
            pieces.append(token.contents)
        else:
            until = SKIPPED.get(tag)
            pieces.append(" ")
    return "".join(pieces)


def english_in(source):
    # A block may hold only attributes, for a tag in the template that it extends.
    texts = words_in(re.sub(r'data-(numbers|home=" ")', "", unmarked_part(source)))
    return [text for text in texts if re.search("[A-Za-z]{2}", text)]


def test_the_check_sees_text_and_labels_but_no_marked_words():
    source = (
        '<p title="Tip">{% translate "Undo" %} now{% blocktranslate %}Hi{% endblocktranslate %}'
    )
    assert english_in(source) == ["Tip", "now"]


@pytest.mark.parametrize("file", TEMPLATES, ids=lambda file: str(file.relative_to(ROOT)))
def test_every_word_of_a_template_is_marked(file):
    assert english_in(file.read_text()) == []


def test_every_marked_word_reaches_the_translators():
    """makemessages loses whatever follows a {% comment %} for translators on the same line."""
    source = "".join(file.read_text() for file in TEMPLATES)
    marked = {text for _, text in re.findall(r"""{% translate (["'])(.+?)\1""", source)}
    assert len(marked) > 200
    assert marked - {entry.msgid for entry in polib.pofile(PO_FILES["de"])} == set()
