"""What a replay offers at the move shown: a hint, a turning point's arrows, and playing on."""

from collections.abc import Mapping

from game.coach import HINTS
from game.domain.board import Direction
from game.domain.recording import Recording
from game.links.games import code_of
from game.play.forms import DIRECTION_OF
from game.play.hints import advice_on
from game.play.modes.retry import retry_link
from game.replay.summary import can_review
from game.replay.timeline import Timeline
from game.saves.saved_game import edition_of


def advice_context(
    recording: Recording, timeline: Timeline, fields: Mapping[str, str]
) -> dict[str, object]:
    advice = played = None
    if better := DIRECTION_OF.get(fields.get("better", "")):
        played = _next_move(recording, timeline)
    if "hint" in fields:
        with HINTS.turn():
            advice = advice_on(timeline.shown.board, edition_of(recording.opening))
    if not played:
        better = advice.direction if advice else None
    return {
        "advice": advice,
        "is_hint_on": "hint" in fields and can_review(recording),
        "played": played,
        "better": better,
        "retry": retry_link(code_of(recording), timeline.playable, better=better),
    }


def _next_move(recording: Recording, timeline: Timeline) -> Direction | None:
    made = timeline.shown.moves - timeline.first.moves
    return DIRECTION_OF.get(recording.letters[made : made + 1])
