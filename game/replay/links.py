"""From a saved game to its link, and from a link to its games."""

from collections import deque
from collections.abc import Iterator

from django.urls import reverse

from game.domain.game import Game
from game.domain.story import Checkpoint, IllegalMoveError, Story, replay
from game.replay.code import MOST_MOVES, BadLinkError, Fault, write_code
from game.saves.saved_game import rules_of


def replay_address(story: Story) -> str:
    return reverse("replay", args=[write_code(_fitted(story))])


def games_of(story: Story) -> Iterator[Game]:
    """The game at its start and after each move. Raises BadLinkError at an illegal one."""
    try:
        yield from replay(story, rules_of(story.opening)._replace(undo_depth=0))
    except IllegalMoveError as error:
        raise BadLinkError(Fault.ILLEGAL_MOVE, error.number) from None


def last_game(story: Story) -> Game:
    return deque(games_of(story), maxlen=1)[0]


def _fitted(story: Story) -> Story:
    """As in the save, it is the oldest moves that give way."""
    extra = len(story.letters) - MOST_MOVES
    if extra <= 0:
        return story
    start = last_game(story._replace(letters=story.letters[:extra]))
    return Story(story.opening, story.letters[extra:], Checkpoint.of(start))
