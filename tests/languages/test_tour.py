"""Tours the site in a made-up language with no Latin letters, between two tours in English."""

import re

import pytest
from django.conf import settings
from django.test import override_settings

from tests.support.languages import PSEUDO, write_pseudo_language
from tests.support.page import Page
from tests.support.tour import tour
from tests.support.words import words_in

NO_WORDS = re.compile(r"http://testserver\S*|GET|POST|“score”")
# Attributes that programs read, whether the browser or somebody's script.
FOR_PROGRAMS = {
    *("id", "name", "action", "width", "height", "x", "y", "d", "points", "max", "datetime"),
    *("data-board", "data-score", "data-best", "data-turn", "data-status", "data-ahead"),
    *("data-value", "data-hint", "data-habit"),
}


@pytest.fixture(scope="module")
def tours(tmp_path_factory):
    write_pseudo_language(folder := tmp_path_factory.mktemp("locale"))
    languages = [*settings.LANGUAGES, (PSEUDO, PSEUDO)]
    with override_settings(LANGUAGES=languages, LOCALE_PATHS=[folder]):
        return [dict(tour(language)) for language in ("en", PSEUDO, "en")]


def texts_matching(pattern, stops):
    texts = ((text, stop) for stop, reply in stops.items() for text in words_in(reply.text))
    return {text: stop for text, stop in texts if re.search(pattern, NO_WORDS.sub("", text))}


def test_no_english_is_unmarked_or_left_over_from_an_earlier_request(tours):
    english, pseudo, _ = tours
    assert len(texts_matching("[A-Za-z]{2}", english)) > 400
    assert texts_matching("[A-Za-z]{2}", pseudo) == {}


def test_nothing_of_another_language_is_left_over_in_english(tours):
    _, pseudo, english = tours
    assert len(texts_matching("[\u0410-\u044f]", pseudo)) > 400
    assert texts_matching("[\u0410-\u044f]", english) == {}


def test_addresses_and_what_programs_read_are_the_same_in_every_language(tours):
    def read_by_programs(reply):
        elements = Page(reply).find()
        return [item for element in elements for item in element.items() if item[0] in FOR_PROGRAMS]

    english, pseudo, _ = tours
    assert list(english) == list(pseudo)
    for stop, reply in english.items():
        assert reply.status_code == pseudo[stop].status_code < 500, stop
        assert read_by_programs(reply) == read_by_programs(pseudo[stop]), stop
