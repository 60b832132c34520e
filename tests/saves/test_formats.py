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
from game.domain.past_games import best_try, deal_of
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


def told(recording):
    first = recording.first_game()
    return f"{first.board} {first.score} {recording.letters}"


def best_try_at(saved, past_games):
    best = best_try(past_games, deal_of(saved.opening))
    return list(best.result) if best else []


def whole_story(cookie):
    contents = contents_of(save.Save(opened(cookie)))
    games, records, calendar, past_games, numbers, *_ = contents
    results = [past for past in past_games if not past.deal]
    finished = next((past.replay for past in reversed(results) if past.replay), None)
    return {
        **{address: game_story(address, cookie) for address in ADDRESSES},
        "records": {
            key: [
                record.totals.played,
                record.totals.won,
                record.top_tile,
                *map(record.best, range(3, 7)),
            ]
            for key, record in records.items()
        },
        "daily": [str(calendar.latest), calendar.best_on(calendar.latest).score, calendar.streak],
        "numbers": numbers,
        # From format 2 on.
        "stories": {
            key: f"{told(saved.recording)}, {saved.undos} {saved.hints}"
            for key, saved in games.items()
        },
        "finished": finished and told(finished.recording),
        "results": [[past.edition, past.size, *past.result] for past in results],
        "days": sorted(map(str, calendar.days)),
        "day's best": [str(calendar.best_day), *calendar.best],
        # From format 3 on.
        "marks": [[past.mark, past.ended] for past in results],
        "kept": {
            key: [one.mark, one.word, best_try_at(one, past_games)] for key, one in games.items()
        },
        "earlier best": [str(calendar.earlier_day), *calendar.earlier_best],
        # From format 4 on.
        "past games": [[*past[:3], *past.result, *past[4:-1]] for past in past_games],
        "replays": [told(past.replay.recording) for past in past_games if past.replay],
        "ids": {key: one.game_id for key, one in games.items()},
        "coach": json.loads(json.dumps(contents.training, default=sorted)),
        "tallies": {key: list(one.tally) for key, one in games.items() if one.tally},
        "second tries": {key: one.retry for key, one in games.items() if one.retry},
    }


def assert_is_whole(cookie, name):
    expected, found = (
        json.loads((FIXTURES / name / "expected.json").read_text()),
        whole_story(cookie),
    )
    if expected.get("finished"):
        # A past game has no counts of undos and hints, which no page ever showed for it.
        expected["finished"] = expected["finished"].rpartition(", ")[0] or expected["finished"]
    # Older formats have no totals for the daily bake, and gain them from their results.
    if "daily" not in expected["records"]:
        found["records"].pop("daily", None)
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


@pytest.mark.parametrize("name", FORMATS)
def test_a_cookie_is_whole_after_its_first_write(name):
    visitor = Visitor(cookie=(FIXTURES / name / "cookie.txt").read_text().strip())
    visitor.act("numbers", show=int(visitor.shows_numbers))
    assert opened(visitor.cookie)["v"] == save.VERSION
    assert_is_whole(visitor.cookie, name)


def test_the_current_formats_have_fixtures():
    assert f"cookie-{save.VERSION}-file-{save_file.VERSION}" in FORMATS
