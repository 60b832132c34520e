"""Measures the simulated players and the coach, and writes the results that the tips page draws."""

import json
from collections.abc import Sequence
from hashlib import sha256

from game.coach.weights import WEIGHTS_FILE
from game.guides.habits import RESULTS_FILE
from lab import players
from lab.arguments import count, new_parser
from lab.games import Summary, play_out, summarise

GAMES_PER_REPORT = 100

HABITS = (
    ("random", "Random moves", players.random_moves),
    ("circling", "All four directions in turn", players.circling),
    ("greedy", "Always the biggest merge", players.greedy),
    ("corner", "One corner, three directions", players.corner),
    ("corner_space", "One corner and free squares", players.corner_space),
    ("coach", "Following every hint", players.coach),
)


def measure(key: str, player: players.Player, seeds: range) -> Summary:
    results = []
    for played, seed in enumerate(seeds, start=1):
        results.append(play_out(player, seed))
        if played % GAMES_PER_REPORT == 0 or played == len(seeds):
            median = summarise(results)["median_score"]
            print(f"{key}: {played:,} of {len(seeds):,} games, median score {median:,}", flush=True)
    return summarise(results)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = new_parser("lab.habits", __doc__, RESULTS_FILE)
    parser.add_argument("--games", type=count, default=1000, help="games for each player")
    parser.add_argument("--seed", type=int, default=1, help="the first game's seed")
    options = parser.parse_args(arguments)
    seeds = range(options.seed, options.seed + options.games)
    rows = [
        {"key": key, "label": label, **measure(key, player, seeds)} for key, label, player in HABITS
    ]
    weights = sha256(WEIGHTS_FILE.read_bytes()).hexdigest()
    results = {"weights_sha256": weights, "first_seed": options.seed, "players": rows}
    options.output.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
