"""From a saved game to its link, and from a link to its games."""

from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from django.urls import reverse

from game.domain.game import Game
from game.domain.story import IllegalMoveError, Story, replay
from game.gate import Gate
from game.links.code import BadLinkError, Fault, write_code
from game.saves.saved_game import rules_of

# Replaying more moves than this takes as long as thinking does, and must not starve play either.
LONG_GAME = 1500
LONG_REPLAYS = Gate(waiting=2, patience=3, retry_after=1)


def turn_to_replay(story: Story) -> AbstractContextManager[None]:
    """For a story from a link, which anybody can make long. Entering may raise BusyError."""
    return LONG_REPLAYS.turn() if len(story.letters) > LONG_GAME else nullcontext()


def replay_address(story: Story) -> str:
    return reverse("replay", args=[write_code(story)])


def games_of(story: Story) -> Iterator[Game]:
    """The game at its start and after each move. Raises BadLinkError at an illegal one."""
    try:
        yield from replay(story, rules_of(story.opening)._replace(undo_depth=0))
    except IllegalMoveError as error:
        raise BadLinkError(Fault.ILLEGAL_MOVE, error.number) from None


def last_game(story: Story) -> Game:
    return deque(games_of(story), maxlen=1)[0]
