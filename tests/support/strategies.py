"""Hypothesis strategies. Every run draws the same examples."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game.domain.board import Board, Direction
from game.domain.game import deal, play
from game.domain.rules import SIZES, Rules

seeded = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=80,
    suppress_health_check=list(HealthCheck),
)

directions = st.sampled_from(Direction)
batches = st.lists(directions, min_size=1, max_size=32)
# Few values and many gaps, so that most boards have something to merge.
values = st.sampled_from([0, 0, 0, 2, 2, 2, 4, 4, 8, 1024, 65536])
boards = (
    st.sampled_from(SIZES)
    .flatmap(lambda size: st.tuples(*[values] * size**2))
    .filter(any)
    .map(Board)
)


@st.composite
def games(draw, undo_depths=(1, 30)):
    rules = Rules(undo_depth=draw(st.sampled_from(undo_depths)))
    game = deal(rules.resized(draw(st.sampled_from(SIZES))), draw(st.integers(0, 2**48 - 1)))
    return play(game, draw(st.lists(directions, max_size=60))).game
