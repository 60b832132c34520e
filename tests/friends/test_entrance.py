import re

import pytest

from tests.support.page import Page
from tests.support.visitor import HTMX, Visitor


def offer_on(response):
    [link] = [link for link in Page(response).values("href") if "/invite/" in link]
    return link.removeprefix("/challenge/invite/?word=")


def test_the_navigation_has_it_beside_the_daily_bake(client):
    links = Page(client.get("/")).values("href")
    assert {links[at + 1] for at, link in enumerate(links) if link == "/daily/"} == {"/challenge/"}


@pytest.mark.parametrize("query", ["", "?word=+", "?lang=en", "?fbclid=x", "?utm_source=chat"])
def test_with_no_challenge_there_is_an_empty_box_and_no_board(client, query):
    response = client.get(f"/challenge/{query}")
    page = Page(response)
    assert (response.status_code, page.values("data-board")) == (200, [])
    assert [box["value"] for box in page.find("input", name="word")] == [""]
    assert "/challenge/results/" in page.values("href")


def test_a_saved_challenge_stands_under_the_box():
    visitor = Visitor("/challenge/?word=tiger").move()
    board, html = visitor.board, visitor.open("/challenge/").response.text
    assert visitor.board == board
    assert html.index('name="word"') < html.index("/invite/?word=") < html.index("data-board")


@pytest.mark.parametrize(("language", "offer"), [("de", r"[a-z]{5}\d\d"), ("ar", r"[0-9]{4}")])
def test_it_offers_a_word_that_the_languages_keyboard_can_type(client, language, offer):
    words = {offer_on(client.get("/challenge/", {"lang": language})) for _ in range(8)}
    assert len(words) > 1
    assert all(re.fullmatch(offer, word) for word in words)


def test_a_program_still_plays_there_with_no_word():
    visitor = Visitor("/challenge/").move("LDRU", turn=0)
    assert visitor.turn > 0
    assert Visitor().open("/challenge/", HTMX).status == "playing"
    assert visitor.board == visitor.open("/challenge/").board


def test_a_finished_challenge_is_a_link_under_the_box_and_no_board():
    visitor = Visitor("/challenge/?word=tiger")
    while visitor.status != "over":
        visitor.move("LDRU" * 8)
    board, page = visitor.board, Page(visitor.open("/challenge/").response)
    [back] = [link for link in page.values("href") if link.startswith("/challenge/?")]
    assert (page.values("data-board"), visitor.open(back).board) == ([], board)
