"""Where a replay's Play again leads, and whether the game is the watcher's own."""

from django.http import HttpRequest

from game.domain.game import Status
from game.domain.recording import Recording
from game.play.modes import ALL_MODES, MODES, Mode, stored_game
from game.play.modes.addresses import fixed_address, link_to, page_address
from game.play.own_games import own_recordings
from game.saves.save import Save, UnreadableSaveError
from game.saves.saved_game import edition_of


def next_game_context(request: HttpRequest, recording: Recording) -> dict[str, object]:
    """For replay/_play_again.html. The watcher's own game is replaced only if it is over."""
    save = Save(request.session)
    is_own = bool(recording.letters) and recording in own_recordings(save)
    mode = MODES[edition_of(recording.opening).key]
    try:
        mode = _mode_with_deal(save, recording) or mode
        saved = stored_game(save, mode)
    except UnreadableSaveError:
        saved = None
    if not (saved and saved.game.status is Status.OVER):
        return {
            "is_own_game": is_own,
            "play_again_at": link_to(mode, saved) if saved else page_address(mode),
            "resumes_a_game": saved and saved.game.is_under_way,
        }
    # Left out, it would be UTC's date, which may be the player's tomorrow.
    today = {"today": saved.opening.day.isoformat()} if saved.opening.day else {}
    return {
        "is_own_game": is_own,
        "play_again_at": f"{fixed_address(mode)}new/",
        "new_game_fields": {"turn": saved.game.turn, "save": save.tag, **today},
    }


def _mode_with_deal(save: Save, recording: Recording) -> Mode | None:
    """A pupil who reviews the class's challenge plays that again, and not Classic."""
    recordings = {mode: saved.recording for mode in ALL_MODES if (saved := stored_game(save, mode))}
    modes = [mode for mode, own in recordings.items() if own.opening == recording.opening]
    return max(modes, key=lambda mode: recordings[mode] == recording, default=None)
