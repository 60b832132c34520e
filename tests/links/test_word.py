"""One word is one deal, and a nickname comes out of a link as it went in."""

import sys
import unicodedata

import pytest

from game.domain.chance import seed_from
from game.links.query import fields_of, query_of
from game.links.word import nickname_in, opening_for, tidy_word, word_in

SIGNS = [chr(number) for number in range(sys.maxunicode)]


def deal(typed):
    return opening_for(tidy_word(typed))


# Teachers keep their words, so these seeds never change.
@pytest.mark.parametrize(
    ("word", "seed"),
    [
        ("cake", 68877946027078),
        ("Red Cake", 199618944318920),
        ("let's bake", 35248908346771),
        ("5-b", 224598877999843),
        ("class3", 32745316773701),
        ("3.14", 101115605649625),
        ("1+1", 134066080874159),
        ("c++", 159901738115934),
        ("c#", 119338561797748),
        ("100%", 235316668169368),
        ("50%50", 270709918278992),
        ("100%beef", 204391905511748),
        ("q&a", 243566778487137),
        ("a_b", 74202921456836),
        ("¿qué tal", 281211469125566),
        ("café", 69236755178015),
        ("şeker", 9593349523255),
        ("тигр", 268980944845451),
        ("ケーキ", 275841782418649),
        ("蛋糕", 279610629853711),
        ("كعكة", 16648991196632),
        ("حلوى", 64665292895228),
        ("बाघ", 206992250641306),
        ("🧁", 231506680262038),
    ],
)
def test_a_plain_word_keeps_its_deal(word, seed):
    assert deal(word).seed == seed


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("let's bake", [f"let{sign}s bake" for sign in "\u2019\u2018\u02bc`\xb4\u2032\uff07"]),
        ("let's bake", ["let%27s+bake", "let%25E2%2580%2599s%2520bake"]),
        ('a "b" c', ["a \u201cb\u201d c", "a \u201eb\u201c c", "a \xab\xa0b\xa0\xbb c"]),
        ("5-b", ["5\u2212b", "5--b", "5\\-b"]),
        ("cake", ["cake.", "cake)", "cake!?", "cake\u2026", "cake\u3002", "cake\u061f", "cake !"]),
        ("cake", ["cake>", "cake**", "cake_", "cake\u201d).", "cake/", "cake#game"]),
        ("cake", ["cake?utm_source=mail", "cake.?fbclid=x", "cake&amp;si=1", "cake%3Fref%3Dx"]),
        ("x" * 40, ["x" * 40 + ")."]),
        ("🐯", ["🐯."]),
        ("\u0643\u064a\u0643", ["\u06a9\u06cc\u06a9"]),
        ("\u015feker \u0163ar", ["\u0219eker \u021bar", "\u0218EKER \u021aAR", "s\u0326eker ţar"]),
    ],
)
def test_spellings_that_nobody_chose_are_one_word(word, others):
    assert [other for other in others if deal(other) != deal(word)] == []
    assert all(word_in({"word": other}, deal(word)) for other in others)


def test_every_dash_is_a_hyphen_and_every_digit_its_number():
    dashes = [sign for sign in SIGNS if unicodedata.category(sign) == "Pd"]
    assert {deal(f"5{dash}b") for dash in dashes} == {deal("5-b")}
    for digit in filter(str.isdecimal, SIGNS):
        assert deal(digit) == deal(str(int(digit)))


@pytest.mark.parametrize(
    ("word", "other"),
    [
        ("cafe", "café"),
        ("cop", "\u0441\u043e\u0440"),
        ("ケ-キ", "ケーキ"),
        ("カレ", "カレー"),
        ("seker", "şeker"),
        ("c", "c#"),
        ("lets", "let's"),
    ],
)
def test_spellings_that_look_different_stay_apart(word, other):
    assert deal(word) != deal(other)


@pytest.mark.parametrize("word", ["?", "?!", "...", ":-)", "=)", "--", "\u2014", "\u201c\u201d"])
def test_a_word_of_only_punctuation_stays_as_it_is(word):
    assert deal(word).seed == seed_from(f"word:{word}")


def test_a_word_counts_only_with_its_own_deal():
    assert word_in({"word": " Cake "}, deal("cake")) == "Cake"
    assert word_in({"word": "pie"}, deal("cake")) == word_in({}, deal("")) == ""
    assert word_in({"word": "x" * 41}, deal("x" * 41)) == ""


@pytest.mark.parametrize("name", ["Mia K.", "_a_b_", ":)", "a+b & c", "<b>x</b>", "ليلى", "100%"])
@pytest.mark.parametrize("gained", ["", ".", ")!", "?utm_source=mail", "&fbclid=x"])
def test_a_nickname_survives_a_chat(name, gained):
    query = query_of({"word": "red cake!", "by": name})
    assert query[-1].isalnum()
    fields = fields_of(query[1:] + gained)
    assert (word_in(fields, deal("red cake")), nickname_in(fields)) == ("red cake!", name)


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("word=cake&amp;by=Mia", "Mia"),
        ("by=Mia%2520K", "Mia K"),
        ("word%3Dcake%26by%3DMia%2520K", "Mia K"),
        ("by=%E2%80%AEMia%0A%00+K", "Mia K"),
        ("by=Zo%C3", "Zo"),
        ("by=%E2%80%8D+", ""),
        ("by=" + "n" * 99, "n" * 20),
    ],
)
def test_a_nickname_is_tidied(query, name):
    assert nickname_in(fields_of(query)) == name
