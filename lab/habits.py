"""Measures the simulated players and the coach, and writes the results that the tips page draws."""

import json
from collections.abc import Sequence
from hashlib import sha256

from game.coach.habits.habit import Habit
from game.coach.plan import PLAN, up_to
from game.coach.weights import WEIGHTS_FILE
from game.guides.habits import RESULTS_FILE
from lab import players
from lab.arguments import count, new_parser
from lab.games import Summary, play_out, summarise
from lab.pupils import all_but

GAMES_PER_REPORT = 100

# Each of these follows the plan down to one habit.
STAGES = {"plan" if habit is PLAN[-1] else f"plan_{habit.id}": habit for habit in PLAN}
PLAYERS = {
    "random": players.random_moves,
    "circling": players.circling,
    "greedy": players.greedy,
    "corner": players.corner,
    "corner_space": players.corner_space,
    **{key: players.following(up_to(habit)) for key, habit in STAGES.items()},
    "coach": players.coach,
}


def measure(key: str, player: players.Player, seeds: range) -> Summary:
    results = []
    for played, seed in enumerate(seeds, start=1):
        results.append(play_out(player, seed))
        if played % GAMES_PER_REPORT == 0 or played == len(seeds):
            median = summarise(results)["median_score"]
            print(f"{key}: {played:,} of {len(seeds):,} games, median score {median:,}", flush=True)
    return summarise(results)


def row(key: str, seeds: range) -> dict[str, object]:
    measured = {"key": key, **measure(key, PLAYERS[key], seeds)}
    return measured | _worth_of(STAGES[key], seeds) if key in STAGES else measured


def _worth_of(habit: Habit, seeds: range) -> dict[str, object]:
    """The first habits help only together with later ones, so measure the plan without each."""
    player = players.following(all_but(habit))
    return {"habit": habit.id, "without": measure(f"without {habit.id}", player, seeds)}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = new_parser("lab.habits", __doc__, RESULTS_FILE)
    parser.add_argument("--games", type=count, default=1000, help="games for each player")
    parser.add_argument("--seed", type=int, default=1, help="the first game's seed")
    options = parser.parse_args(arguments)
    seeds = range(options.seed, options.seed + options.games)
    rows = [row(key, seeds) for key in PLAYERS]
    weights = sha256(WEIGHTS_FILE.read_bytes()).hexdigest()
    results = {"weights_sha256": weights, "first_seed": options.seed, "players": rows}
    options.output.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
