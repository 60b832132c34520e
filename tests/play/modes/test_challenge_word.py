"""One word, one deal, and the best try at it."""

import html
import re
from urllib.parse import urlencode

import pytest

from game.links.code import write_code
from game.links.word import opening_for
from tests.support.page import Page
from tests.support.recordings import played
from tests.support.visitor import Visitor

MOVES = "LDRU" * 5


def typing(word):
    return f"/challenge/?{urlencode({'word': word})}"


def game_of(word):
    return Visitor(typing(word)).move(MOVES).board


def test_a_words_deal_never_changes():
    assert opening_for("tiger").seed == 170_423_774_853_742
    assert game_of("tiger") == "2,2,16,2/0,0,0,16/0,0,0,4/0,0,2,0"


@pytest.mark.parametrize(
    ("word", "variant"),
    [
        ("tiger", "  TiGer\xa0"),
        ("tiger", "\ufeffti\xadger\u200f\n"),
        ("tiger", "\uff54\uff49\uff47\uff45\uff52"),
        ("red panda", "Red   Panda"),
        ("café", "CAFE\u0301"),
        ("straße", "STRASSE"),
        ("\u0131l\u0131k", "ILIK"),
        ("inci", "İNCİ"),
        ("тигр", "ТИГР"),
        ("老虎", "\u3000老虎"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_a_word_deals_one_game_however_it_is_typed(word, variant):
    assert game_of(variant) == game_of(word)


def test_other_words_deal_other_games():
    words = ["tiger", "tigers", "тигр", "老虎", "نمر", "बाघ", "🐯", "7"]
    assert len({game_of(word) for word in words}) == len(words)


@pytest.mark.parametrize("word", ['<b>"x"</b>&amp;', "نمر", "🐯" * 40])
def test_a_word_stays_text_through_moves_new_games_and_a_save_file(word):
    visitor = Visitor(typing(word)).submit("move", moves=MOVES, word=word)
    visitor.submit("new", confirmed="1", word=word)
    restored = Visitor().restore(visitor.download()).open("/challenge/")
    for response in (visitor.response, restored.response):
        assert f"Your word: {word}" in Page(response).text


def test_a_long_word_is_kept_in_the_box(client):
    response = client.get(typing("x" * 41))
    assert response.status_code == 400
    assert "at most 40 letters" in response.text
    assert Page(response).find("input", value="x" * 41)


def test_typing_the_word_again_goes_on_with_its_game():
    visitor = Visitor(typing("tiger")).move(MOVES)
    board = visitor.board
    assert visitor.open(typing("Tiger")).board == board
    assert "A move replaces" not in visitor.text


def test_new_game_keeps_the_best_try_and_a_worse_one_does_not_lower_it():
    visitor = Visitor(typing("tiger")).move(MOVES)
    best = visitor.score
    visitor.act("new").move(MOVES[:6])
    assert 0 < visitor.score < best
    assert f"Best try {best}" in visitor.act("new").text
    assert f"Best try {best}" in visitor.open("/challenge/").text


def test_the_best_try_stands_beside_a_friends_score_at_the_same_deal():
    recording, games = played(opening_for("tiger"))
    visitor = Visitor(typing("tiger")).move(MOVES)
    best = visitor.score
    visitor.open(f"/challenge/?game={write_code(recording)}").move()
    assert f"To beat {games[-1].score}" in visitor.text
    assert f"Your best try: {best}" in visitor.text


def test_a_second_challenge_says_beforehand_that_it_replaces_the_first():
    visitor = Visitor(typing("tiger"))
    assert "A move replaces" not in visitor.open(typing("lion")).text
    board = visitor.move(MOVES).board
    assert "A move replaces your last challenge" in visitor.open(typing("tiger")).text
    [back] = re.findall(r'href="([^"]+)">your last challenge', visitor.response.text)
    assert visitor.open(html.unescape(back)).board == board
    assert "A move replaces" not in visitor.open(typing("tiger")).move().text


def test_a_word_cut_inside_a_letter_deals_no_other_game():
    visitor = Visitor("/challenge/?word=%E8%99")
    assert (visitor.response.status_code, "cut short" in visitor.text) == (400, True)
