from hypothesis import given
from hypothesis import strategies as st

from game.domain.game import deal, play, undo
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, replay
from game.domain.rules import Rules
from game.domain.trail import Trail
from tests.support.strategies import batches, seeded

deeds = st.lists(batches | st.integers(1, 35) | st.tuples(st.integers(1, 60)), max_size=12)


@seeded
@given(st.sampled_from([0, 1, 30]), st.integers(0, 99), deeds)
def test_a_trail_gives_the_undo_history_and_the_recording_whatever_is_done(depth, seed, deeds):
    game = deal(Rules(5, undo_depth=depth), seed)
    trail, is_whole = Trail.of(Opening("", seed, 5), game), True
    for deed in deeds:
        if isinstance(deed, tuple):
            spare, trail = trail.spare_moves, trail.without_first(*deed)
            assert trail.spare_moves == max(spare - deed[0], 0)
            is_whole &= not spare
        else:
            outcome = undo(game, deed) if isinstance(deed, int) else play(game, deed)
            game, trail = outcome.game, trail.after(outcome)
        *_, last = replay(trail.recording)
        assert Checkpoint.of(last) == Checkpoint.of(game)
        assert (trail.history(), trail.undo_steps) == (game.history, len(game.history))
        assert (trail.recording.start is None) == is_whole
