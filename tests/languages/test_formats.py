"""Numbers, dates and weeks. The expected values are CLDR's."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.conf import settings
from django.utils import timezone, translation
from django.utils.formats import date_format, number_format

from game.templatetags.guides import grouped
from tests.support.page import Page
from tests.support.visitor import Visitor

MONDAY, SATURDAY, SUNDAY = 0, 5, 6
FIRST_WEEKDAYS = {"ar": SATURDAY}
FIRST_WEEKDAYS |= dict.fromkeys(["en", "id", "ja", "pt-br"], SUNDAY)
FIRST_WEEKDAYS |= dict.fromkeys(["de", "es", "fr", "ru", "tr", "zh-hans"], MONDAY)


@pytest.mark.parametrize(("code", "first_weekday"), FIRST_WEEKDAYS.items())
def test_the_calendars_weeks_start_on_the_languages_day(monkeypatch, code, first_weekday):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 5, 12, tzinfo=UTC))
    visitor = Visitor("/daily/").move(today="2027-01-05", day=None, moves="LURD")
    for today in (date(2027, 1, 5) + timedelta(days) for days in range(7)):
        noon = datetime(today.year, today.month, today.day, 12, tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", lambda noon=noon: noon)
        calendar = visitor.client.get("/bakery/", {"lang": code}).text.split('class="calendar"')[1]
        last_week = calendar.split("</table>")[0].split("<tr>")[-1].split("<td")[1:]
        column = ['aria-current="date"' in cell for cell in last_week].index(True)
        assert (today - timedelta(column)).weekday() == first_weekday


# The site's English is British. Portuguese has the short date, since Django capitalises its months.
WRITTEN = {
    "ar": ("2,345", "23,456", "1.5", "1 سبتمبر 2026"),
    "de": ("2.345", "23.456", "1,5", "1. September 2026"),
    "en": ("2,345", "23,456", "1.5", "1 September 2026"),
    "es": ("2345", "23.456", "1,5", "1 de septiembre de 2026"),
    "fr": ("2\u202f345", "23\u202f456", "1,5", "1 septembre 2026"),
    "id": ("2.345", "23.456", "1,5", "1 September 2026"),
    "ja": ("2,345", "23,456", "1.5", "2026年9月1日"),
    "pt-br": ("2.345", "23.456", "1,5", "01/09/2026"),
    "ru": ("2\xa0345", "23\xa0456", "1,5", "1 сентября 2026\u202f\u0433."),
    "tr": ("2.345", "23.456", "1,5", "1 Eylül 2026"),
    "zh-hans": ("2,345", "23,456", "1.5", "2026年9月1日"),
}


@pytest.mark.parametrize("code", [code for code, _ in settings.LANGUAGES])
def test_numbers_and_dates(code):
    with translation.override(code):
        written = grouped(2345), grouped(23456), number_format(1.5), date_format(date(2026, 9, 1))
    assert written == WRITTEN[code]


def test_a_translator_is_told_to_leave_a_challenges_word():
    visitor = Visitor("/challenge/?word=pie").move(moves="LURD")
    for path in ("/challenge/?word=pie", "/bakery/"):
        assert '<bdi translate="no">pie</bdi>' in visitor.client.get(path).text


def test_a_typed_word_keeps_its_direction_in_an_arabic_sentence(client):
    page = Page(client.get("/practice/", {"board": "2,0,0/0,c++,0/0,0,0", "lang": "ar"}))
    assert "\u2068c++\u2069" in page.html
