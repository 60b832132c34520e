"""What an example asks of a player who tries it, and whether that has been done."""

from collections.abc import Callable
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from django.urls import reverse

from game.domain.game import Game, Status
from game.domain.story import replay
from game.saves.saved_game import SavedGame

Check = Callable[[Game], bool]

# How many moves "You did it!" stays for. It also bounds what a move has to replay.
LINGER = 10


class Progress(StrEnum):
    OPEN = "open"
    DONE = "done"
    MISSED = "missed"
    PAST = "past"


class Lesson(NamedTuple):
    # The route and the heading that teach it, as "tips#corner".
    place: str
    # Short enough for one line under a phone's board.
    task: str
    goal: Check
    moves: int = 1
    # What must hold after every move on the way.
    rule: Check = lambda game: True

    @property
    def address(self) -> str:
        route, anchor = self.place.split("#")
        return f"{reverse(route)}#{anchor}"

    def progress(self, saved: SavedGame) -> Progress:
        game = saved.game
        if game.moves > self.moves + LINGER or saved.story.start:
            return Progress.PAST
        for step in islice(replay(saved.story), 1, None):
            if step.moves > self.moves or not self.rule(step):
                return Progress.MISSED
            if self.goal(step):
                return Progress.DONE
        is_too_late = game.moves >= self.moves or game.status is Status.OVER
        return Progress.MISSED if is_too_late else Progress.OPEN


def has_tile(tile: int) -> Check:
    return lambda game: game.board.top_tile >= tile


def has_corner(tile: int) -> Check:
    """The bottom left, where every picture builds."""
    return lambda game: game.board.rows[-1][0] >= tile


def has_score(points: int) -> Check:
    return lambda game: game.score >= points


def has_room(squares: int) -> Check:
    return lambda game: len(game.board.empty_squares) >= squares


def has_top_left(tile: int) -> Check:
    return lambda game: game.board.cells[0] == tile
