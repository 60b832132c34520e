"""The chart follows the results file, and the file bears out the words beside the chart."""

import json

import pytest

from game.guides.habits import RESULTS_FILE
from tests.support.page import Page

PLAYERS = {player["key"]: player for player in json.loads(RESULTS_FILE.read_text())["players"]}
SCORE = {key: player["median_score"] for key, player in PLAYERS.items()}
REACHED = {key: player["reached"] for key, player in PLAYERS.items()}
HABITS = [key for key in PLAYERS if key != "coach"]


def test_the_chart_gives_every_figure_as_text_with_the_coach_last(client):
    text = Page(client.get("/tips/")).text
    places = {key: text.index(f"{PLAYERS[key]['label']} {SCORE[key]:,} points") for key in PLAYERS}
    assert max(places, key=places.get) == "coach"
    assert f"Reached 2048 in {round(100 * REACHED['coach']['2048'], 1):g}% of games" in text


def test_the_bars_are_to_scale_and_only_the_coachs_is_broken(client):
    page = Page(client.get("/tips/"))
    *widths, _ = (float(bar["width"].removesuffix("%")) for bar in page.find("rect"))
    scale = widths[0] / SCORE[HABITS[0]]
    assert widths == pytest.approx([scale * SCORE[key] for key in HABITS], rel=0.01)
    assert page.values("class").count("off-scale") == 1


def test_every_player_played_as_many_games():
    assert len({player["games"] for player in PLAYERS.values()}) == 1


def test_greed_beats_chance_and_loses_to_circling():
    assert SCORE["random"] < SCORE["greedy"] < SCORE["circling"]


def test_a_corner_alone_is_barely_better_than_circling():
    assert SCORE["circling"] < SCORE["corner"] < 1.1 * SCORE["circling"]
    assert REACHED["corner"]["512"] < REACHED["circling"]["512"]


def test_free_squares_help_most():
    assert max(HABITS, key=SCORE.get) == "corner_space"
    assert REACHED["corner_space"]["512"] > REACHED["corner"]["512"]


def test_no_habit_reaches_1024():
    assert {REACHED[key]["1024"] for key in HABITS} == {0}
