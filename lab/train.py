"""Trains the coach's weights from nothing. The same seed and games give the same weights."""

import argparse
import lzma
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

from game.coach.network import POINTS_PER_UNIT
from game.coach.weights import WEIGHTS_FILE
from lab.arguments import count, new_parser
from lab.learning import Model, learn, new_model

GAMES_PER_REPORT = 2000


def train(games: int, seed: int) -> Model:
    model = new_model()
    seeds = Random(seed)
    started = time.process_time()
    for played in range(0, games, GAMES_PER_REPORT):
        scores = learn(model, min(GAMES_PER_REPORT, games - played), seeds.getrandbits(32))
        print(
            f"{played + len(scores):>7,} of {games:,} games, mean score {scores.mean():>7,.0f}, "
            f"{time.process_time() - started:.0f} s",
            flush=True,
        )
    return model


def save(model: Model, path: Path) -> None:
    units = (model.weights / POINTS_PER_UNIT).round().astype("<i2")
    # Telling xz that the data comes in pairs of bytes makes the file smaller.
    filters = [{"id": lzma.FILTER_LZMA2, "lc": 3, "lp": 1, "pb": 1, "dict_size": 2**21}]
    path.write_bytes(lzma.compress(units.tobytes(), filters=filters))


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    save(train(options.games, options.seed), options.output)
    print(f"Wrote {options.output.stat().st_size:,} bytes to {options.output}")


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("lab.train", __doc__, WEIGHTS_FILE)
    parser.add_argument("--games", type=count, default=100_000, help="games to learn from")
    parser.add_argument("--seed", type=int, default=2048, help="decides every new tile")
    return parser


if __name__ == "__main__":
    main()
