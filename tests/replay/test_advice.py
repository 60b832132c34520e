"""The hint, the arrows and playing on, at any move of a replay."""

import pytest

from game import coach
from game.domain.opening import Opening
from tests.support.page import Page
from tests.support.recordings import address_of, played
from tests.support.visitor import HTMX, Visitor

RECORDING, GAMES = played()
ADDRESS = address_of(RECORDING)


def link(response, name):
    return Page(response).find("a", id=name)[0]["href"]


def arrows(response):
    ways = [way for name in ("played", "better") for way in Page(response).find(id=name)]
    return [way["class"][-1] for way in ways if "hidden" not in way]


@pytest.mark.parametrize("at", [0, 40, len(RECORDING.letters) - 1])
def test_any_move_has_the_coachs_hint(client, at):
    advice = coach.advise(GAMES[at].board)
    page = client.get(ADDRESS + link(client.get(ADDRESS, {"at": at}), "hint"))
    part = client.get(ADDRESS, {"at": at, "hint": 1}, headers=HTMX)
    assert Page(page).values("data-hint") == Page(part).values("data-hint") == [advice.direction]
    assert arrows(page) == [advice.direction]
    assert (part["Cupcakes-Reply"], "data-board" in part.text) == ("hint", False)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_play_goes_on_from_any_move_with_its_score(client, size):
    recording, games = played(Opening("halloween", 8, size), 20)
    replay = client.get(address_of(recording), {"at": 15})
    visitor = Visitor(link(replay, "retry"))
    assert (visitor.board, visitor.score) == (str(games[15].board), games[15].score)
    assert bool(Page(replay).find(id="hint")) == bool(Page(replay).find(id="review")) == (size == 4)


def test_the_last_board_of_a_lost_game_offers_the_one_before(client):
    replay = client.get(ADDRESS)
    assert Visitor(link(replay, "retry")).board == str(GAMES[-2].board)
    assert Page(client.get(ADDRESS + link(replay, "hint"))).values("data-hint")


@pytest.mark.parametrize("game", ["/daily/", "/challenge/?word=tiger"])
def test_ones_own_bake_or_challenge_has_no_hints_until_it_is_over(client, game):
    visitor = Visitor(game).move("LDRU")
    address = visitor.client.get(f"{visitor.address}replay/").url

    def offers(watcher):
        page = Page(watcher.get(address, {"hint": 1}))
        part = Page(watcher.get(address, {"hint": 1}, headers=HTMX))
        found = [page.values("data-hint"), part.values("data-hint"), page.find(id="retry")]
        return {bool(offer) for offer in found}

    assert (offers(visitor.client), offers(client)) == ({False}, {True})
    assert Page(visitor.client.get(ADDRESS)).find(id="hint")
    while visitor.status != "over":
        visitor.move("LDRU" * 8)
    assert offers(visitor.client) == {True}


def test_a_turning_point_shows_its_number_and_both_arrows(client):
    response = client.get(ADDRESS, {"at": 40, "better": "U"})
    assert arrows(response) == [RECORDING.letters[40], "U"]
    assert "Move 41 is next" in Page(response).text
    assert "hidden" in Page(response).find(id="move")[0]
    assert (
        arrows(client.get(ADDRESS, {"at": 40})) == arrows(client.get(f"{ADDRESS}?better=U")) == []
    )
