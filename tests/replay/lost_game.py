"""A short game with a turning point."""

from game.domain.opening import Opening
from game.domain.story import Checkpoint, Story
from tests.support.stories import played

STORY, GAMES = played(Opening("halloween", 1))
# Its last moves only, which keeps the review cheap and makes `at` differ from the step.
START = len(STORY.letters) - 4
ENDING = Story(STORY.opening, STORY.letters[START:], Checkpoint.of(GAMES[START]))
