"""How simulated players fare with each habit. `make habits` writes the results file."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

RESULTS_FILE = Path(__file__).with_name("habits.json")
COACH = "coach"
# The best habit's share of the chart's width, in per cent. The coach's bar runs off the scale.
LONGEST_HABIT_BAR = 70


class Habit(NamedTuple):
    label: str
    games: int
    median_score: int
    # For each tile, the percentage of games that made it.
    reached: dict[int, float]
    bar: float

    @property
    def is_off_scale(self) -> bool:
        return self.bar > 100


@cache
def habits() -> dict[str, Habit]:
    players = json.loads(RESULTS_FILE.read_text(encoding="utf-8"))["players"]
    best = max(player["median_score"] for player in players if player["key"] != COACH)
    return {
        player["key"]: Habit(
            label=player["label"],
            games=player["games"],
            median_score=player["median_score"],
            reached={int(tile): 100 * share for tile, share in player["reached"].items()},
            bar=round(LONGEST_HABIT_BAR * player["median_score"] / best, 1),
        )
        for player in players
    }
