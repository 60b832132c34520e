from collections import Counter

import numpy as np
import pytest

from game.coach.network import POINTS_PER_UNIT
from game.coach.packed import pack
from game.coach.weights import read_tables
from game.domain.notation import parse_board
from lab import train
from lab.learning import _best_slide, learn, new_model, with_new_tile


def test_play_improves_with_training():
    scores = learn(new_model(), 600, 1)
    assert scores[-100:].mean() > 2 * scores[:100].mean()


def test_training_favours_the_move_that_puts_the_top_tile_in_a_corner():
    board, cornered = (
        pack(parse_board(f"{row}/0,0,0,0/0,0,0,0/0,0,0,0")) for row in ("0,2,64,0", "0,0,2,64")
    )
    assert _best_slide(new_model().weights, board) == cornered


def test_the_seed_decides_the_weights():
    first, again, other = (train.train(games=5, seed=seed).weights for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_the_coach_reads_what_the_command_writes(tmp_path, capsys):
    path = tmp_path / "weights.xz"
    train.main(["--games", "30", "--seed", "7", "--output", str(path)])
    assert "30 of 30 games" in capsys.readouterr().out
    read = np.array(read_tables(path)) * float(POINTS_PER_UNIT)
    assert read.any()
    assert np.abs(read - train.train(games=30, seed=7).weights).max() <= POINTS_PER_UNIT / 2 + 0.01


def test_new_tiles_in_training_follow_the_rules():
    learn(new_model(), 0, 1)  # Seeds numba's generator.
    board, draws = 0x0123_4567_1230_4560, 30_000
    tiles = Counter(with_new_tile(board) - board for _ in range(draws))
    odds = {rank << 4 * at: share for at in (0, 4, 15) for rank, share in ((1, 0.9), (2, 0.1))}
    assert {tile: 3 * n / draws for tile, n in tiles.items()} == pytest.approx(odds, abs=0.03)
