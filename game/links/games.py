"""From a saved game to its link, and from a link to its games."""

from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from django.urls import reverse

from game.domain.game import Game
from game.domain.notation import LARGEST_SUM
from game.domain.recording import Checkpoint, IllegalMoveError, Recording, replay
from game.domain.records import Result
from game.gate import Gate
from game.links.code import POSITION_POWERS, BadLinkError, Fault, read_code, write_code
from game.links.query import query_of, rival_field
from game.saves.saved_game import rules_of

# Replaying more moves than this takes as long as a hint, and must not hold up other players.
LONG_GAME = 1500
LONG_REPLAYS = Gate(waiting=2, patience=3, retry_after=1)


def limit_long_replay(recording: Recording) -> AbstractContextManager[None]:
    """For a recording from a link, which anybody can make long. Entering may raise BusyError."""
    return LONG_REPLAYS.turn() if len(recording.letters) > LONG_GAME else nullcontext()


def code_of(recording: Recording) -> str:
    """A CODE's position ends at 131072, so a bigger one travels as a start after no moves."""
    position = recording.opening.position
    if position and position.top_tile >= 2**POSITION_POWERS:
        start = recording.start or Checkpoint(position, 0, 0)
        recording = Recording(recording.opening._replace(position=None), recording.letters, start)
    return write_code(recording)


def recording_in(code: str) -> Recording:
    """The reverse of `code_of`. Raises BadLinkError."""
    opening, letters, start = recording = read_code(code)
    is_position = start and not (start.score or start.moves)
    if start and is_position and 2**POSITION_POWERS <= sum(start.board.cells) < LARGEST_SUM:
        return Recording(opening._replace(position=start.board), letters)
    return recording


def replay_address(
    recording: Recording, rival: Result | None = None, word: str = "", nickname: str = ""
) -> str:
    """With the score that the game was played against, its word and its player, if it has them."""
    # The nickname goes first, since a word is the same word whatever the link gains at its end.
    fields = {"by": nickname, "word": word, **rival_field(rival)}
    return reverse("replay", args=[code_of(recording)]) + query_of(fields)


def games_of(recording: Recording) -> Iterator[Game]:
    """The game at its start and after each move. Raises BadLinkError at an illegal one."""
    try:
        yield from replay(recording, rules_of(recording.opening)._replace(undo_depth=0))
    except IllegalMoveError as error:
        raise BadLinkError(Fault.ILLEGAL_MOVE, error.number) from None


def last_game(recording: Recording) -> Game:
    return deque(games_of(recording), maxlen=1)[0]
