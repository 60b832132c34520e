"""How simulated players fare as they take up each habit. `make habits` writes the results file."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.coach.habits.habit import Habit
from game.coach.plan import HABITS

RESULTS_FILE = Path(__file__).with_name("habits.json")


class Player(NamedTuple):
    games: int
    median_score: int
    # The percentage of games that reached 2048.
    wins: float
    # Its share of the chart's width in per cent, where the plan's best score fills it.
    bar: int
    # It follows the plan down to this habit.
    habit: Habit | None


@cache
def results() -> dict[str, Player]:
    rows = {row["key"]: row for row in json.loads(RESULTS_FILE.read_bytes())["players"]}
    full_bar = max(row["median_score"] for row in rows.values() if "habit" in row)
    return {key: _player(row, full_bar) for key, row in rows.items()}


def _player(row: dict[str, Any], full_bar: int) -> Player:
    return Player(
        games=row["games"],
        median_score=row["median_score"],
        wins=round(100 * row["reached"]["2048"], 1),
        bar=round(100 * row["median_score"] / full_bar),
        habit=HABITS.get(row.get("habit", "")),
    )
