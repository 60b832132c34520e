"""The coach's review of a game's link: one habit at once, and turning points when asked for."""

from collections.abc import Collection, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.coach import REVIEWS
from game.coach.home import HOMES
from game.coach.lapses import find_lapse
from game.coach.marks import named_squares
from game.coach.review import findings, reason_for
from game.coach.slips import Slip, Step
from game.domain.board import Board, Square
from game.domain.game import Game, Status
from game.domain.recording import Recording
from game.domain.rules import WINNING_TILE
from game.editions import Edition
from game.links.games import code_of, games_of, recording_in
from game.play.hints import say
from game.play.modes import ALL_MODES, MODES, Mode, stored_game
from game.play.modes.addresses import fixed_address, link_to, page_address
from game.play.modes.retry import retry_link
from game.replay.summary import can_review, link_view, summary_context
from game.saves.save import Save, UnreadableSaveError
from game.saves.saved_game import edition_of
from game.web import is_htmx
from game.words import translated

Context = dict[str, object]
# A few moves from a position break no habit often enough, however careless they are.
MOVES_TO_JUDGE = 50


@link_view
def review_page(request: HttpRequest, code: str) -> HttpResponse:
    recording = recording_in(code)
    with REVIEWS.turn():
        games = list(games_of(recording))
        context = summary_context(request, recording, games[-1])
        if can_review(recording) and not context["withholds_hints"]:
            context |= _turning_points(recording, games[0])
        if not is_htmx(request):
            context |= opening_context(
                request, recording, [game.board for game in games], games[-1]
            )
    if not is_htmx(request):
        return render(request, "replay/review.html", context)
    # With `part`, the turning points' dots on the replay's chart come too.
    template = "_review_part" if request.GET.get("part") == "1" else "_review"
    response = render(request, f"replay/{template}.html", context)
    # As with a board, the page swaps in nothing without it, so a proxy's page can't get in.
    response["Cupcakes-Reply"] = "review"
    return response


def opening_context(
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
        "lapse_still": _still(lapse.board, lapse.marked, edition),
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


def _turning_points(recording: Recording, first: Game) -> Context:
    found = findings(first, recording.letters)
    return {
        "praise": say(found.praise, edition_of(recording.opening)),
        "moments": [
            _moment(recording, first.moves + slip.step, slip, step) for slip, step in found.slips
        ],
    }


def _moment(recording: Recording, at: int, slip: Slip, step: Step) -> Context:
    edition, reason = translated(edition_of(recording.opening)), reason_for(slip, step)
    return {
        "at": at,
        "spot": round(100 * slip.step / len(recording.letters), 2),
        "played": step.played,
        "better": slip.better,
        "reason": say(reason, edition),
        "still": _still(step.board, named_squares(reason, step.board, slip.better), edition),
        "try_from_here": retry_link(code_of(recording), at, better=slip.better, review=1),
    }


def _still(board: Board, marked: Collection[Square], edition: Edition) -> Context:
    cells = [
        {"tile": value and edition.tile(value), "is_marked": square in marked}
        for square, value in enumerate(board.cells)
    ]
    rows = [cells[start : start + board.size] for start in range(0, len(cells), board.size)]
    return {"rows": rows, "has_marks": bool(marked)}
