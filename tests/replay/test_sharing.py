"""From a saved game to its link, and the addresses that every game has."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse
from django.utils import timezone

from game.editions import EDITIONS
from game.play.modes import MODES
from game.play.modes.addresses import fixed_address
from tests.support.page import Page
from tests.support.saves import COOKIE, MID_GAME
from tests.support.visitor import HTMX, Visitor


def shared_text(visitor):
    response = visitor.client.get(f"{visitor.address}share/", visitor.hidden, headers=HTMX)
    assert response["Content-Type"].startswith("text/plain")
    assert COOKIE not in response.cookies
    return response.text


@pytest.mark.parametrize(
    "address", ["/", "/halloween/", "/daily/", "/challenge/?word=7", f"/practice/?board={MID_GAME}"]
)
def test_every_game_leads_to_its_replay(address):
    visitor = Visitor(address).move("LDRU" * 3).act("undo").move("RD")
    redirect = visitor.client.get(f"{visitor.address}replay/", visitor.hidden)
    assert (redirect["Cache-Control"], COOKIE in redirect.cookies) == ("no-store", False)
    replay = Visitor(redirect.url)
    assert (replay.board, replay.score) == (visitor.board, visitor.score)
    assert "can't be checked" not in replay.text
    assert shared_text(visitor).endswith(f"\nhttp://testserver{redirect.url}")


def test_the_text_has_the_score_and_the_cupcake_and_stays_text():
    visitor = Visitor("/practice/?board=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,2&edition=halloween")
    text = shared_text(visitor.move("L"))
    assert "\nScore: 2048\nBiggest cupcake: Jack-o'-Lantern Cupcake (2048)\n" in text
    assert " ".join(text.split()) in Page(visitor.client.get("/practice/share/")).text


def test_a_bakes_text_has_its_date_and_the_days_best_only_if_that_is_higher(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2031, 3, 1, tzinfo=UTC))
    visitor = Visitor("/daily/").move("LDRU" * 5)
    best = visitor.score
    assert shared_text(visitor).startswith("2048 Cupcakes · Daily bake · 1 March 2031\n")
    assert "best" not in shared_text(visitor)
    visitor.act("new", confirmed="1").move()
    assert f"\nDay's best: {best}\n" in shared_text(visitor)


@pytest.mark.parametrize("action", ["replay", "share"])
def test_a_game_that_waits_for_start_has_no_link(client, action):
    response = client.get(f"/2048/{action}/")
    assert response.status_code == 400
    assert "Press Start" in response.text


def test_the_first_edition_is_one_game_at_two_addresses():
    first = next(iter(EDITIONS))
    assert (reverse("home"), reverse(f"{first}:page")) == ("/", "/")
    assert [fixed_address(MODES[key]) for key in EDITIONS] == [f"/{key}/" for key in EDITIONS]
    visitor = Visitor(f"/{first}/").move()
    board = visitor.board
    assert (visitor.open("/").board, visitor.turn) == (board, 1)
