"""What a hint costs in time and memory."""

import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

from game.coach import suggest
from game.domain.board import Board
from lab import players
from lab.games import steps

ROOT = Path(__file__).parents[2]
SEEDS = range(1, 11)
# Whole games are sampled evenly, so each stage counts for as long as it lasts.
STRIDE = 20

MEMORY_PROBE = """
import psutil
from game.domain.game import deal, play
from game.domain.rules import Rules

before = psutil.Process().memory_info().rss
from game.coach import suggest

game = deal(Rules(), seed=1)
for _ in range(300):
    game = play(game, [suggest(game.board).direction]).game
print(psutil.Process().memory_info().rss - before)
"""


def hint_times() -> list[float]:
    """Seconds of CPU time for each hint, once the weights are loaded."""
    games = [islice(steps(players.coach, seed), 0, None, STRIDE) for seed in SEEDS]
    boards = [step.board for game in games for step in game]
    suggest(boards[0])
    return [_time_of_hint(board) for board in boards]


def memory_added() -> float:
    """The megabytes by which giving hints grows a fresh process."""
    return int(subprocess.check_output([sys.executable, "-c", MEMORY_PROBE], cwd=ROOT)) / 1e6


def _time_of_hint(board: Board) -> float:
    started = time.process_time()
    suggest(board)
    return time.process_time() - started
