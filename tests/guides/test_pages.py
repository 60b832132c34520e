"""What the guides say, and what they tell search engines."""

import json
import re
from datetime import timedelta
from html import unescape

import pytest
from django.conf import settings
from django.template import Context, Template

from game.domain.rules import SIZES
from game.editions import EDITIONS
from game.editions.built_in import CLASSIC
from game.guides.examples import EXAMPLES
from game.preferences import COOKIES
from tests.support import ROOT
from tests.support.page import Page
from tests.support.visitor import Visitor

SWIPE_PIXELS = 24
WITH_EXAMPLES = ("/how-to-play/", "/tips/", "/2048/")
# The figures stand in the sentences, since a translator must see them to inflect the words.
MUST_SAY = {
    "/how-to-play/": [
        *(edition.prize.name for edition in EDITIONS.values()),
        *("4×4", "Keep going", "Gold Cupcake", "Game over", "Undo", "Numbers", "You score"),
        *("W A S D", "Shift", "out of view", f"{SWIPE_PIXELS} pixels", "Nine times in ten"),
        *("already merged", "Three of a kind", "Four of a kind", "saved", "need a connection"),
        f"{SIZES[0]}×{SIZES[0]} to {SIZES[-1]}×{SIZES[-1]}",
        f"On 3×3, the {CLASSIC.rules.resized(3).winning_tile} tile wins",
    ],
    "/2048/": ["Press Start", "30 moves", "Gabriele Cirulli", "2014", "corner", "powers of two"],
    "/about/": [
        *("Gabriele Cirulli", "Django", "htmx", "AI model"),
        f"{timedelta(seconds=settings.SESSION_COOKIE_AGE).days} days",
        "180 in Brave",
    ],
}
RELEASED_ANCHORS = {
    "/how-to-play/": {
        "moves": "move",
        "merging": "Merge",
        "winning": "win",
        "game-over": "Game over",
        "controls": "Controls",
        "undo": "Undo",
        "replay": "Review",
        "editions": "edition",
        "sizes": "size",
        "coming-back": "More to do",
        "questions": "Questions",
    },
    "/about/": {"built": "built", "stored": "stores", "yours": "save", "credit": "Who made"},
}


def structured_questions(html):
    [data] = re.findall(r'<script type="application/ld\+json">(.*?)</script>', html, re.DOTALL)
    document = json.loads(data)
    assert document["@type"] == "FAQPage"
    return {entry["name"]: entry["acceptedAnswer"]["text"] for entry in document["mainEntity"]}


def test_every_example_with_something_to_try_is_shown_with_its_link(client):
    links = {link for path in WITH_EXAMPLES for link in Page(client.get(path)).values("href")}
    lessons = {example.link for example in EXAMPLES.values() if example.lesson}
    assert {link for link in links if "?board=" in link} == lessons


@pytest.mark.parametrize("path", [*WITH_EXAMPLES, "/cupcakes/", "/about/", "/practice/"])
def test_no_name_or_figure_is_missing_from_the_words(client, settings, path):
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [
        engine | {"OPTIONS": engine["OPTIONS"] | {"string_if_invalid": "MISSING"}}
    ]
    assert "MISSING" not in Page(client.get(path)).text


@pytest.mark.parametrize(("path", "most"), [("/how-to-play/", 1200), ("/2048/", 600)])
def test_a_guide_is_short_even_with_its_hidden_words_and_structured_data(client, path, most):
    [main] = re.findall(r"(?s)<main.*</main>", Page(client.get(path)).html)
    assert len(re.sub(r"<[^>]*>", " ", main).split()) <= most


@pytest.mark.parametrize("path", MUST_SAY)
def test_a_guide_says_all_that_it_must(client, path):
    text = Page(client.get(path)).text
    assert [words for words in MUST_SAY[path] if words not in text] == []


@pytest.mark.parametrize("path", RELEASED_ANCHORS)
def test_a_released_anchor_lands_on_its_subject(client, path):
    html = Page(client.get(path)).html
    for anchor, subject in RELEASED_ANCHORS[path].items():
        [after] = re.findall(rf'(?s) id="{anchor}">(.*?)</(?:h2|dt|p)>', html)
        assert subject in after


def test_how_to_play_leads_to_the_plan_and_to_playing_with_friends(client):
    [chapters] = re.findall(r'(?s)class="chapters".*</section>', client.get("/how-to-play/").text)
    assert {"/tips/", "/challenge/"} <= set(re.findall(r'href="(.*?)"', chapters))


def test_pictures_cannot_be_taken_for_the_playable_board(client):
    page = Page(client.get("/2048/"))
    classes = [name for names in page.values("class") for name in names.split()]
    assert classes.count("picture") == 3
    assert (classes.count("board"), classes.count("tile")) == (1, 0)
    assert len(page.values("data-board")) == len(page.find(role="table")) == 1


def test_only_the_plain_game_loads_the_guides_styles(client):
    assert "css/guides" in Page(client.get("/2048/")).html
    assert "css/guides" not in Page(client.get("/")).html


@pytest.mark.parametrize("path", ["/how-to-play/", "/2048/"])
def test_structured_data_holds_the_visible_questions(client, path):
    page = Page(client.get(path))
    questions = structured_questions(page.html)
    assert list(questions) == re.findall(r"<h3>(.*\?)</h3>", page.html)
    for question, answer in questions.items():
        assert f"{question} {answer}" in page.text


def test_an_answer_cannot_end_the_structured_data_early():
    source = "{% load guides %}{% faq %}<h3>Why?</h3><p>{{ answer }}</p>{% endfaq %}"
    html = Template(source).render(Context({"answer": "</script> & so on"}))
    assert structured_questions(html) == {"Why?": "</script> & so on"}


def test_the_contents_list_every_chapter(client):
    page = Page(client.get("/how-to-play/"))
    contents = re.search(r'aria-label="On this page">(.*?)</nav>', page.html, re.DOTALL)[1]
    assert re.findall(r'href="#(.*?)"', contents) == [heading["id"] for heading in page.find("h2")]


def test_every_cupcake_is_listed_in_order_with_its_arithmetic(client):
    page = Page(client.get("/cupcakes/"))
    cupcakes = [cupcake for edition in EDITIONS.values() for cupcake in edition.cupcakes]
    assert re.findall(r"<h3>(.*)</h3>", unescape(page.html)) == [name for name, _ in cupcakes]
    assert all(line in page.text for _, line in cupcakes)
    assert "Red Velvet 16 = 24 2 to the power of 4 8 × Vanilla" in page.text
    assert "Gold Cupcake 4096 = 212 2 to the power of 12 2048 × Vanilla" in page.text


def test_about_names_exactly_the_cookies_that_are_set():
    visitor = Visitor().move()
    client = visitor.restore(visitor.download()).client
    choices = {"scheme": "dark", "lang": "en"}
    visitor.post("/display/", htmx=False, **dict.fromkeys(COOKIES, "1") | choices)
    visitor.post("/challenge/nickname/", htmx=False, by="Mia")
    client.get("/?lang=de")
    named = re.findall(r"<dt><code[^>]*>(\w+)</code></dt>", Page(client.get("/about/")).html)
    assert sorted(named) == sorted(client.cookies)


def test_about_names_exactly_what_the_scripts_keep_in_storage(client):
    scripts = [file.read_text() for file in (ROOT / "static/js").rglob("*.js")]
    storing = "\n".join(script for script in scripts if re.search("localStorage|indexedDB", script))
    named = re.findall(r"<dt><code[^>]*>(cupcakes:\w+)", Page(client.get("/about/")).html)
    assert set(named) == set(re.findall(r"cupcakes:\w+", storing))


def test_the_swipe_length_quoted_is_the_one_measured():
    assert f"SWIPE_PX = {SWIPE_PIXELS};" in (ROOT / "static/js/play/input.js").read_text()
