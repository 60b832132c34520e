"""Saves that a release has made must open whole in every later one.

The files in fixtures/ are never changed or remade. A new format adds its own beside them.
"""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.utils import timezone

from game.bakery import save_file
from game.bakery.contents import contents_of
from game.saves import save
from tests.support.saves import opened
from tests.support.visitor import Visitor

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = sorted(folder.name for folder in FIXTURES.iterdir())
ADDRESSES = ("/", "/christmas/", "/halloween/", "/2048/", "/daily/", "/practice/")


def game_story(address, cookie):
    """What the page shows, the tiles that come next, and every step that Undo takes back."""
    visitor = Visitor(address, cookie=cookie)
    story = [f"{visitor.edition}, best {visitor.best}"]
    story.append(f"then {Visitor(address, cookie=cookie).act('keep-going').move('LURD').board}")
    for _ in range(visitor.undo + 1):
        story.append(f"{visitor.status} {visitor.score} {visitor.board}")
        visitor.act("undo")
    return story


def told(saved):
    first = saved.recording.first_game()
    return f"{first.board} {first.score} {saved.recording.letters}, {saved.undos} {saved.hints}"


def whole_story(cookie):
    contents = contents_of(save.Save(opened(cookie)))
    games, records, calendar, results, finished, numbers, *_ = contents
    return {
        **{address: game_story(address, cookie) for address in ADDRESSES},
        "records": {
            key: [record.played, record.won, record.top_tile, *map(record.best, range(3, 7))]
            for key, record in records.items()
        },
        "daily": [str(calendar.latest), calendar.best_on(calendar.latest).score, calendar.streak],
        "numbers": numbers,
        # From format 2 on.
        "stories": {key: told(saved) for key, saved in games.items()},
        "finished": finished and told(finished),
        "results": [list(listing.past) for listing in results],
        "days": sorted(map(str, calendar.days)),
        "day's best": [str(calendar.best_day), *calendar.best],
        # From format 3 on.
        "marks": [[listing.mark, listing.ended] for listing in results],
        "kept": {key: [one.mark, one.word, [*(one.best_try or ())]] for key, one in games.items()},
        "earlier best": [str(calendar.earlier_day), *calendar.earlier_best],
    }


def assert_is_whole(cookie, name):
    expected, found = (
        json.loads((FIXTURES / name / "expected.json").read_text()),
        whole_story(cookie),
    )
    assert {part: found[part] for part in expected} == expected


@pytest.fixture(autouse=True)
def _after_the_fixtures_were_made(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 6, 1, tzinfo=UTC))


@pytest.mark.parametrize("name", FORMATS)
def test_a_cookie_opens_whole(name):
    assert_is_whole((FIXTURES / name / "cookie.txt").read_text().strip(), name)


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_opens_whole(name):
    visitor = Visitor("/bakery/").restore((FIXTURES / name / "save.json").read_bytes())
    assert_is_whole(visitor.cookie, name)


def test_a_format_2_file_takes_no_more_room_than_it_did():
    folder = FIXTURES / "cookie-2-file-2"
    released = opened((folder / "cookie.txt").read_text().strip())
    restored = opened(Visitor("/bakery/").restore((folder / "save.json").read_bytes()).cookie)
    assert (restored["results"], restored["diary"]) == (released["results"], released["diary"])


def test_the_current_formats_have_fixtures():
    assert f"cookie-{save.VERSION}-file-{save_file.VERSION}" in FORMATS
