"""A short game with a turning point."""

from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from tests.support.recordings import played

RECORDING, GAMES = played(Opening("halloween", 1))
# Its last moves only, which keeps the review cheap and makes `at` differ from the step.
START = len(RECORDING.letters) - 4
ENDING = Recording(RECORDING.opening, RECORDING.letters[START:], Checkpoint.of(GAMES[START]))
