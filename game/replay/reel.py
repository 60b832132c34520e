"""All that the replay page shows of a story, worked out in one pass."""

from typing import NamedTuple

from game.domain.game import Game
from game.domain.look_ahead import steps
from game.domain.records import LARGEST_NEW_TILE
from game.domain.story import Story
from game.replay.links import games_of


class Reel(NamedTuple):
    first: Game
    shown: Game
    last: Game
    # The free squares at the start and after each move.
    room: list[int]
    # For each new biggest tile, the number of moves after which it first stood on the board.
    baked_at: dict[int, int]
    steps: str


def reel_of(story: Story, at: int | None) -> Reel:
    """Shows the last board if the story never gets to `at`. Raises BadLinkError."""
    games = games_of(story)
    first = last = next(games)
    shown = first if at is not None and at <= first.moves else None
    room, baked_at = [first.board.cells.count(0)], {}
    top = max(first.board.top_tile, LARGEST_NEW_TILE)
    for last in games:
        room.append(last.board.cells.count(0))
        if last.board.top_tile > top:
            top = last.board.top_tile
            baked_at[top] = last.moves
        if last.moves == at:
            shown = last
    return Reel(first, shown or last, last, room, baked_at, steps(first, story.directions))
