"""An example is a position and some moves. Its pictures are made by playing them."""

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
from game.play.modes.addresses import link_to
from game.play.modes.practice import opening_at
from game.saves.saved_game import SavedGame
from game.words import DIRECTION_NAMES, listed, translated


class Cell(NamedTuple):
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
    def rows(self) -> list[list[Cell]]:
        cells = [self._cell(square) for square in range(len(self.board.cells))]
        size = self.board.size
        rows = [cells[start : start + size] for start in range(0, len(cells), size)]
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
    def direction_names(self) -> str:
        return listed(DIRECTION_NAMES[direction] for direction in self.directions)

    @property
    def points(self) -> int:
        return sum(move.slide.points for move in self.moves)

    def _cell(self, square: Square) -> Cell:
        value = self.board.cells[square]
        return Cell(translated(self.edition).tile(value) if value else None, self._mark(square))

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
    """The moves are played in the practice game that Try it opens, so the new tiles match."""

    position: str
    # The moves from one picture to the next, in the letters U, D, L and R.
    moves: tuple[str, ...] = ()
    # Whether the pictures show alternatives, each played from the position itself.
    is_choice: bool = False
    edition: Edition = FIRST
    # The title of an example that has no lesson.
    name: str | Promise = ""

    @property
    def lesson(self) -> Lesson | None:
        """An example without a lesson has no Try it button."""
        return LESSON_AT.get(self.position)

    @property
    def title(self) -> str:
        return str(self.lesson.title if self.lesson else self.name)

    @cached_property
    def saved(self) -> SavedGame:
        return SavedGame.deal(opening_at(parse_board(self.position), self.edition))

    @property
    def link(self) -> str:
        return link_to(PRACTICE, self.saved, fresh=1)

    @property
    def before(self) -> Picture:
        return Picture(self.edition, self.saved.game.board)

    @property
    def after(self) -> list[Picture]:
        pictures, game = [], self.saved.game
        for letters in self.moves:
            directions = tuple(map(Direction, letters))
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
    """A move that keeps a habit and one that breaks it, usually shown without the new tile."""

    is_choice: bool = True
    # The squares that the caption speaks of, in each of the two pictures.
    noted: tuple[tuple[Square, ...], ...] = ()
    shows_new_tile: bool = False

    @classmethod
    def of(cls, tip: Tip) -> "HabitExample":
        return cls(
            position=tip.position,
            moves=(tip.better, tip.worse),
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
