from hypothesis import given
from hypothesis import strategies as st

from game.domain.game import deal, play, undo
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, replay, undo_history
from game.domain.rules import Rules
from game.saves.saved_game import SavedGame
from tests.support.strategies import batches, seeded

deeds = st.lists(batches | st.integers(1, 35) | st.tuples(st.integers(1, 60)), max_size=12)


@seeded
@given(st.sampled_from([0, 1, 30]), st.integers(0, 99), deeds)
def test_the_recording_and_the_undo_history_agree_whatever_is_done(depth, seed, deeds):
    saved, is_whole = (
        SavedGame.of(Opening("", seed, 5), deal(Rules(5, undo_depth=depth), seed)),
        True,
    )
    for deed in deeds:
        if isinstance(deed, tuple):
            spare, saved = saved.spare_moves, saved.without_first(*deed)
            assert saved.spare_moves == max(spare - deed[0], 0)
            is_whole &= not spare
        else:
            saved = saved.after((undo if isinstance(deed, int) else play)(saved.game, deed))
        *_, last = replay(saved.recording)
        assert Checkpoint.of(last) == Checkpoint.of(saved.game)
        undoable = saved.recording.letters[saved.spare_moves :]
        assert undo_history(saved.undo_limit, undoable, seed) == saved.game.history
        assert (saved.recording.start is None) == is_whole
