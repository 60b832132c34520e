"""The part of a review that names one habit to work on, and leads to the next game."""

from collections.abc import Sequence

from django.http import HttpRequest

from game.coach.home import HOMES
from game.coach.lapses import find_lapse
from game.domain.board import Board
from game.domain.game import Game, Status
from game.domain.recording import Recording
from game.domain.rules import WINNING_TILE
from game.links.games import code_of
from game.play.modes import ALL_MODES, MODES, Mode, stored_game
from game.play.modes.addresses import fixed_address, link_to, page_address
from game.play.modes.retry import retry_link
from game.replay.still import still
from game.replay.summary import can_review
from game.saves.save import Save, UnreadableSaveError
from game.saves.saved_game import edition_of
from game.words import translated

Context = dict[str, object]
# A few moves from a position break no habit often enough, however careless they are.
MOVES_TO_JUDGE = 50


def habit_context(
    request: HttpRequest, recording: Recording, boards: Sequence[Board], last: Game
) -> Context:
    """For replay/_habit.html. `boards` has the board at the start and after each move."""
    position = recording.opening.position
    began_past_the_win = position and position.top_tile >= WINNING_TILE
    if not can_review(recording) or last.status is not Status.OVER or began_past_the_win:
        return {}
    edition = translated(edition_of(recording.opening))
    context = _play_again(request, recording)
    if last.board.top_tile >= WINNING_TILE:
        return context | {"has_won": True}
    if not (lapse := find_lapse(boards, recording.directions)):
        return context | {"kept_every_habit": len(recording.letters) >= MOVES_TO_JUDGE}
    at = last.moves - len(recording.letters) + lapse.step
    return context | {
        "lapse": lapse,
        "lapse_at": at,
        "lapse_still": still(lapse.board, lapse.marked, edition),
        "try_it": retry_link(
            code_of(recording),
            at,
            better=lapse.better,
            habit=lapse.habit.id,
            home=HOMES.index(lapse.home),
        ),
    }


def _play_again(request: HttpRequest, recording: Recording) -> Context:
    """The watcher's own game is replaced only if it is over."""
    save = Save(request.session)
    mode = MODES[edition_of(recording.opening).key]
    try:
        mode = _mode_with_deal(save, recording) or mode
        saved = stored_game(save, mode)
    except UnreadableSaveError:
        saved = None
    if not (saved and saved.game.status is Status.OVER):
        return {"play_again_at": link_to(mode, saved) if saved else page_address(mode)}
    # Left out, it would be UTC's date, which may be the player's tomorrow.
    today = {"today": saved.opening.day.isoformat()} if saved.opening.day else {}
    fields = {"turn": saved.game.turn, "save": save.tag, **today}
    return {"play_again_at": f"{fixed_address(mode)}new/", "new_game_fields": fields}


def _mode_with_deal(save: Save, recording: Recording) -> Mode | None:
    """A pupil who reviews the class's challenge plays that again, and not Classic."""
    recordings = {mode: saved.recording for mode in ALL_MODES if (saved := stored_game(save, mode))}
    modes = [mode for mode, own in recordings.items() if own.opening == recording.opening]
    return max(modes, key=lambda mode: recordings[mode] == recording, default=None)
