"""An example is a position and some moves. The rules work out the rest."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext

from game.coach.habits.habit import Tip
from game.domain.board import Board, Direction, Square, slide
from game.domain.game import Move, play
from game.domain.notation import parse_board
from game.editions import FIRST, Edition, Tile
from game.play.lesson import Lesson
from game.play.lessons import LESSON_AT
from game.play.modes import PRACTICE
from game.play.modes.practice import opening_at
from game.saves.saved_game import SavedGame
from game.words import DIRECTION_NAMES, listed, translated


class Spot(NamedTuple):
    """A square of a picture. Its mark is "joined", "fresh", "noted" or nothing."""

    tile: Tile | None
    mark: str


class Picture(NamedTuple):
    """A board, or only its first row, and the moves that led there."""

    edition: Edition
    board: Board
    moves: tuple[Move, ...] = ()
    directions: tuple[Direction, ...] = ()
    is_row: bool = False
    # The squares that the caption speaks of. They take the place of the other marks.
    noted: tuple[Square, ...] | None = None

    @property
    def rows(self) -> list[list[Spot]]:
        spots = [self._spot(square) for square in range(len(self.board.cells))]
        size = self.board.size
        rows = [spots[start : start + size] for start in range(0, len(spots), size)]
        return rows[:1] if self.is_row else rows

    @property
    def text(self) -> str:
        """What a screen reader says in its place."""
        empty = gettext("empty")
        rows = [listed(tile.label if tile else empty for tile, _ in row) for row in self.rows]
        if self.is_row:
            return rows[0]
        # Translators: read out for a picture of a board. tiles lists what stands in that row.
        line = gettext("Row %(number)s: %(tiles)s.")
        return " ".join(line % {"number": at, "tiles": row} for at, row in enumerate(rows, start=1))

    @property
    def route(self) -> str:
        return listed(DIRECTION_NAMES[direction] for direction in self.directions)

    @property
    def top(self) -> Tile:
        return translated(self.edition).tile(self.board.top_tile)

    @property
    def points(self) -> int:
        return sum(move.slide.points for move in self.moves)

    @property
    def free(self) -> int:
        return len(self.board.empty_squares)

    def _spot(self, square: Square) -> Spot:
        value = self.board.cells[square]
        return Spot(translated(self.edition).tile(value) if value else None, self._mark(square))

    def _mark(self, square: Square) -> str:
        if self.noted is not None:
            return "noted" if square in self.noted else ""
        if not self.moves:
            return ""
        if square in self.moves[-1].slide.merges:
            return "joined"
        is_new = square == self.moves[-1].new_tile.square
        return "fresh" if is_new and self.board.cells[square] else ""


@dataclass(frozen=True)
class Example:
    """Played as the practice game of its link, so Try it brings the new tiles pictured."""

    position: str
    # The moves from one picture to the next, in the letters U, D, L and R.
    legs: tuple[str, ...] = ()
    # Whether the legs are rivals, each played from the position itself.
    is_choice: bool = False
    edition: Edition = FIRST
    # A lesson has its own.
    name: str | Promise = ""

    @property
    def lesson(self) -> Lesson | None:
        """Without one there is nothing to try, and no Try it."""
        return LESSON_AT.get(self.position)

    @property
    def title(self) -> str:
        return str(self.lesson.title if self.lesson else self.name)

    @cached_property
    def saved(self) -> SavedGame:
        return SavedGame.deal(opening_at(parse_board(self.position), self.edition))

    @property
    def link(self) -> str:
        return PRACTICE.link(self.saved, fresh=1)

    @property
    def before(self) -> Picture:
        return Picture(self.edition, self.saved.game.board)

    @property
    def after(self) -> list[Picture]:
        pictures, game = [], self.saved.game
        for leg in self.legs:
            directions = tuple(map(Direction, leg))
            outcome = play(game, directions)
            pictures.append(Picture(self.edition, outcome.game.board, outcome.moves, directions))
            game = game if self.is_choice else outcome.game
        return pictures


class RowExample(Example):
    """Shows the top row alone, as it stands before the new tile appears."""

    @property
    def before(self) -> Picture:
        return super().before._replace(is_row=True)

    @property
    def after(self) -> list[Picture]:
        return [
            picture._replace(board=slide(self.before.board, *picture.directions).board, is_row=True)
            for picture in super().after
        ]


@dataclass(frozen=True)
class HabitExample(Example):
    """A move that keeps a habit and one that breaks it, as a player pictures them beforehand."""

    is_choice: bool = True
    # For each of the two pictures.
    noted: tuple[tuple[Square, ...], ...] = ()
    shows_new_tile: bool = False

    @classmethod
    def of(cls, tip: Tip) -> "HabitExample":
        return cls(
            position=tip.position,
            legs=(tip.better, tip.worse),
            noted=(tip.noted_after_better, tip.noted_after_worse),
            shows_new_tile=tip.shows_new_tile,
        )

    @property
    def after(self) -> list[Picture]:
        pictures = []
        for picture, noted in zip(super().after, self.noted, strict=True):
            board = picture.board if self.shows_new_tile else picture.moves[0].slide.board
            pictures.append(picture._replace(board=board, noted=noted))
        return pictures
