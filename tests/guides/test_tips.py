"""The tips open with the plan, say what they must in few words, and chart the results file."""

import json
import re

import pytest

from game.coach.plan import PLAN
from game.guides.habits import RESULTS_FILE
from tests.support.page import Page
from tests.support.visitor import Visitor

PLAYERS = {player["key"]: player for player in json.loads(RESULTS_FILE.read_text())["players"]}
STEPS = [next(row for row in PLAYERS.values() if row.get("habit") == habit.id) for habit in PLAN]
RELEASED_ANCHORS = {
    "corner": "corner",
    "directions": "Up is for emergencies",
    "room": "empty squares",
    "greed": "greedy",
    "order": "Build a row",
    "rescue": "corner back",
    "undo": "Undo",
    "give-up": "past saving",
    "gold": "4096",
    "ignored": "24 pixels",
    "evidence": "median score",
}


@pytest.fixture
def page(client):
    return Page(client.get("/tips/"))


def percent(player):
    return f"{round(100 * player['reached']['2048'], 1):g}%"


def test_the_page_opens_with_each_habits_sentence_picture_and_lesson(page):
    sections = re.findall(r"(?s)<section.*?</section>", page.html)
    for habit, section in zip(PLAN, sections[: len(PLAN)], strict=True):
        assert section.startswith(f'<section id="{habit.id}"')
        assert all(part in section for part in (habit.rule, "<figcaption>", "noted", "Try it"))


def test_it_is_short_even_with_its_hidden_words_and_the_numbers_on_its_tiles(page):
    [main] = re.findall(r"(?s)<main.*</main>", page.html)
    assert len(re.sub(r"<[^>]*>", " ", main).split()) <= 1100


@pytest.mark.parametrize("anchor", RELEASED_ANCHORS)
def test_a_released_anchor_lands_on_its_subject(page, anchor):
    [after] = re.findall(rf'(?s) id="{anchor}"(.*?)</section>', page.html)
    assert RELEASED_ANCHORS[anchor] in " ".join(after.split())


def test_each_bar_has_one_figure_and_one_sentence_gives_the_plans_wins(page):
    bars = [
        f"+ {habit.name} {step['median_score']:,}" for habit, step in zip(PLAN, STEPS, strict=True)
    ]
    assert " ".join(bars) in page.text
    assert f"together: with all five, the player wins {percent(PLAYERS['plan'])}" in page.text


def test_lessons_opens_the_list_even_with_a_practice_game_saved(page):
    [link] = [link for link in page.values("href") if link.endswith("#positions")]
    visitor = Visitor("/practice/?board=2,2,0/0,0,0/0,0,4").move("L")
    board = visitor.board
    assert "board" not in visitor.open(link).state
    assert Page(visitor.response).find(id="positions")
    assert visitor.open("/practice/").board == board


def test_the_bars_are_to_scale_and_only_the_coachs_is_broken(page):
    *widths, _ = (float(bar["width"].removesuffix("%")) for bar in page.find("rect"))
    scores = [row["median_score"] for row in (PLAYERS["random"], PLAYERS["corner"], *STEPS)]
    assert widths == pytest.approx([100 * score / max(scores) for score in scores], abs=0.5)
    assert page.values("class").count("off-scale") == 1


def test_every_player_played_as_many_games():
    assert len({player["games"] for player in PLAYERS.values()}) == 1
