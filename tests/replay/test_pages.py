import html
import re
from datetime import UTC, date, datetime
from itertools import pairwise
from urllib.parse import quote

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from game.domain.board import Board
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from game.gate import Gate
from game.links import games as links
from game.links.code import read_code, write_code
from game.play.modes.daily import opening_on
from game.replay.timeline import spread
from tests.support.page import Page
from tests.support.recordings import STORED, address_of, played, stored
from tests.support.saves import COOKIE
from tests.support.strategies import seeded
from tests.support.visitor import Visitor

RECORDING, GAMES = played()
ADDRESS = address_of(RECORDING)


def shown(response):
    [board] = Page(response).find("div", **{"class": "board"})
    return board["data-board"], int(board["data-score"]), int(board["data-moves"])


@pytest.mark.parametrize("link", STORED, ids=lambda link: link["what"])
def test_a_link_opens_at_its_end_and_begins_no_save(client, link):
    response = client.get(f"/game/{link['code']}/")
    assert shown(response) == (link["board"], link["score"], link["moves"])
    assert COOKIE not in response.cookies
    assert "noindex" in response["X-Robots-Tag"]


@pytest.mark.parametrize("at", [0, 1, 40, len(RECORDING.letters)])
def test_at_shows_the_board_after_that_many_moves_with_links_to_its_neighbours(client, at):
    response, last = client.get(ADDRESS, {"at": at}), len(RECORDING.letters)
    assert shown(response) == (str(GAMES[at].board), GAMES[at].score, last)
    assert Page(response).find("a", id="earlier", href=f"?at={max(at - 1, 0)}#watch")
    assert Page(response).find("a", id="later", href=f"?at={min(at + 1, last)}#watch")


def test_the_chart_has_the_room_at_each_move_and_each_first_bake(client):
    page = Page(client.get(ADDRESS))
    [area] = page.find("path", **{"class": "area"})
    start, changes = re.fullmatch(r"M0 \d+v-(\d+)l(.*)V\d+z", area["d"]).groups()
    room = [game.board.cells.count(0) for game in GAMES]
    assert int(start) == room[0]
    assert [-int(down) for down in changes.split()[1::2]] == [b - a for a, b in pairwise(room)]
    firsts = [next(g.moves for g in GAMES if tile in g.board.cells) for tile in (8, 16, 32, 64)]
    stones = [link for link in page.find("a") if "first at move" in link.get("aria-label", "")]
    assert [int(stone["data-go"]) for stone in stones] == firsts


@seeded
@given(st.lists(st.floats(0, 100), max_size=5).map(sorted))
def test_the_charts_pictures_stay_inside_it_and_never_overlap(spots):
    edges = [-20, *spread(spots, 20), 100]
    assert all(right - left > 19.999 for left, right in pairwise(edges))


def test_a_preview_names_the_score_and_the_biggest_cupcake(client):
    page = Page(client.get(ADDRESS))
    title = f"{GAMES[-1].score} points · Blueberry · 2048 Cupcakes"
    assert page.find("meta", property="og:title", content=title)
    assert page.find("meta", property="og:url", content=f"http://testserver{ADDRESS}")


def test_a_won_game_that_goes_on_says_both(client):
    start = Checkpoint(Board((1024, 1024, *[0] * 14)), 18_000, 950)
    text = Page(client.get(address_of(Recording(RECORDING.opening, "L", start)))).text
    assert "20048 points A win! Christmas Cupcake · 951 moves so far" in text
    assert "A win!" not in Page(client.get(ADDRESS)).text


def test_a_record_without_its_first_moves_starts_later_and_says_so(client):
    link = stored("first moves lost")
    response = client.get(f"/game/{link['code']}/?at=0")
    assert shown(response)[0] == str(read_code(link["code"]).start.board)
    assert "score can't be checked" in Page(response).text
    assert "can't be checked" not in Page(client.get(ADDRESS)).text


def test_an_edition_that_this_server_lacks_is_shown_in_the_first(client):
    response = client.get(address_of(played(Opening("pets", 1))[0]))
    assert Page(response).values("data-edition") == ["classic"]
    assert shown(response) == shown(client.get(ADDRESS))


@pytest.mark.parametrize(
    ("day", "hour", "hidden"),
    [(24, 9, []), (24, 11, [True]), (25, 0, [False]), (26, 11, [True]), (26, 13, [])],
)
def test_without_javascript_only_utcs_bake_is_offered_first(client, monkeypatch, day, hour, hidden):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 12, day, hour, tzinfo=UTC))
    response = client.get(address_of(played(opening_on(date(2030, 12, 25)), 5)[0]))
    assert ["hidden" in aside for aside in Page(response).find(id="spoiler")] == hidden


def test_somebody_who_has_played_the_bake_is_not_told_to():
    visitor = Visitor("/daily/").move()
    text = Page(visitor.client.get("/daily/replay/", follow=True)).text
    assert "Daily bake · " in text
    assert "Play it first" not in text


def test_a_date_counts_only_with_that_days_deal(client):
    forged = played(Opening("", 5, day=timezone.now().date()), 5)[0]
    assert "Daily bake · " not in client.get(address_of(forged)).text


@pytest.mark.parametrize("cookie", [None, "damaged"])
def test_watching_touches_no_save(cookie):
    visitor = Visitor(cookie=cookie) if cookie else Visitor().move()
    for path in (ADDRESS, f"{ADDRESS}?at=3", address_of(played(moves=3)[0]) + "review/"):
        response = visitor.client.get(path)
        assert (response.status_code, COOKIE in response.cookies) == (200, False)


def test_the_watchers_choice_of_numbers_holds():
    visitor = Visitor()
    assert "data-numbers" not in visitor.client.get(ADDRESS).text
    assert "data-numbers" in visitor.act("numbers", show="1").client.get(ADDRESS).text


@pytest.mark.parametrize(
    "ending", ["", ".", "/.", "/).", "/%3E", "/%0A", "/_", "/%20look", "/?fbclid=x", "//"]
)
def test_what_a_chat_program_does_to_the_end_is_forgiven(client, ending):
    assert shown(client.get(ADDRESS[:-1] + ending, follow=True)) == shown(client.get(ADDRESS))


def test_a_tidied_link_keeps_its_move_and_its_review(client):
    assert shown(client.get(f"{ADDRESS[:-1]}?at=7).", follow=True))[0] == str(GAMES[7].board)
    assert client.get(f"{ADDRESS}review/).").url == f"{ADDRESS}review/"


CODE = write_code(RECORDING)
BAD_CODES = {
    "cut short": CODE[:30],
    "mistyped": CODE[:30] + quote("<b>") + CODE[31:],
    "too long": CODE * 90,
    "newer version": "2" + CODE[1:],
    f"move {len(RECORDING.letters) + 1} is not possible": write_code(
        Recording(RECORDING.opening, RECORDING.letters + "L")
    ),
}


@pytest.mark.parametrize("cause", BAD_CODES)
@pytest.mark.parametrize(
    "path", ["/game/{}/", "/game/{}", "/game/{}/review/", "/challenge/?game={}"]
)
def test_a_bad_link_names_its_cause(client, path, cause):
    response = client.get(path.format(BAD_CODES[cause]), follow=True)
    assert response.status_code == 400
    assert cause in html.unescape(response.text)
    assert "data-board" not in response.text


@pytest.mark.parametrize("path", ["/game/{}/", "/challenge/?game={}"])
def test_long_games_take_turns_and_short_ones_need_none(client, monkeypatch, path):
    monkeypatch.setattr(links, "LONG_GAME", 20)
    monkeypatch.setattr("game.replay.review.LONGEST_USUAL_GAME", 20)
    monkeypatch.setattr(links, "LONG_REPLAYS", Gate(waiting=0, patience=0, retry_after=3))
    short, long = (path.format(write_code(played(Opening("", 99), n)[0])) for n in (20, 21))
    with links.LONG_REPLAYS.turn():
        assert client.get(short).status_code == 200
        busy = client.get(long)
    assert (busy.status_code, busy["Retry-After"], busy["Refresh"]) == (503, "3", "3")
    assert client.get(long).status_code == 200
