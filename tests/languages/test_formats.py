"""Numbers, dates and weeks. The expected values are CLDR's."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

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
