import pytest

from game.coach.review import review
from game.domain.opening import Opening
from game.gate import Gate
from tests.replay.lost_game import ENDING, GAMES, STORY
from tests.support.page import Page
from tests.support.stories import address_of, played
from tests.support.visitor import HTMX, Visitor

REVIEW = f"{address_of(ENDING)}review/"


def test_each_turning_point_has_its_moves_its_odds_and_a_position_to_try(client):
    page = Page(client.get(REVIEW, headers=HTMX))
    points = review(ENDING.first_game(), ENDING.directions).turning_points
    moments = page.find("article")
    tries = [link for link in page.values("href") if link.startswith("/practice/")]
    assert points
    for moment, link, point in zip(moments, tries, points, strict=True):
        at = int(moment["data-moment"])
        assert (moment["data-played"], moment["data-better"]) == (STORY.letters[at], point.better)
        played_way, better_way = point.played.name.title(), point.better.name.title()
        assert (
            f"in 100 after {played_way}, and {point.better_odds} after {better_way}." in page.text
        )
        practice = Visitor(link)
        assert (practice.board, practice.edition) == (str(GAMES[at].board), "halloween")


def test_the_review_is_a_partial_for_htmx_and_otherwise_a_page(client):
    partial, whole = client.get(REVIEW, headers=HTMX), client.get(REVIEW)
    assert "<html" not in partial.text
    assert Page(whole).find("h1")
    assert Page(partial).text in Page(whole).text
    assert "HX-Request" in partial["Vary"]


@pytest.mark.parametrize(
    ("opening", "moves", "words"),
    [
        (Opening("classic", 1), 6, "No turning point"),
        (Opening("classic", 1), 6, "out of 6."),
        (Opening("classic", 1), 0, "no moves to review"),
        (Opening("classic", 1, 5), 6, "only knows the 4×4 board"),
    ],
)
def test_a_review_says_what_it_has_not_found(client, opening, moves, words):
    page = Page(client.get(f"{address_of(played(opening, moves)[0])}review/"))
    assert words in page.text
    assert not page.values("data-moment")


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_busy_coach_says_when_to_come_back(client, monkeypatch, headers):
    gate = Gate(waiting=0, patience=0, retry_after=2)
    monkeypatch.setattr("game.replay.review.REVIEWS", gate)
    with gate.turn():
        response = client.get(REVIEW, headers=headers)
        assert client.get(address_of(ENDING)).status_code == 200
    assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert ("Refresh" in response) == (not headers)
