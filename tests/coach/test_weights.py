import lzma

import pytest

from game.coach.network import SHAPES
from game.coach.weights import TABLE_BYTES, WEIGHTS_FILE, read_tables


def test_the_weights_fit_in_a_megabyte():
    assert WEIGHTS_FILE.stat().st_size <= 1_000_000


@pytest.mark.parametrize("surplus", [-2, 2])
def test_a_file_of_the_wrong_length_is_refused(tmp_path, surplus):
    path = tmp_path / "weights.xz"
    path.write_bytes(lzma.compress(bytes(SHAPES * TABLE_BYTES + surplus), preset=0))
    with pytest.raises(ValueError, match="does not hold 4 tables"):
        read_tables(path)
