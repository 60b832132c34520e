"""An example is a position and some moves. The rules work out the rest."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.domain.board import Board, Direction, Square, slide
from game.domain.game import Move, play
from game.domain.notation import parse_board
from game.editions import FIRST, Edition, Tile
from game.guides.lesson import Lesson
from game.play.modes import PRACTICE
from game.play.modes.practice import opening_at
from game.saves.saved_game import SavedGame


class Spot(NamedTuple):
    """A square of a picture. Its mark is "joined", "fresh" or nothing."""

    tile: Tile | None
    mark: str


class Picture(NamedTuple):
    """A board, or only its first row, and the moves that led there."""

    edition: Edition
    board: Board
    moves: tuple[Move, ...] = ()
    directions: tuple[Direction, ...] = ()
    is_row: bool = False

    @property
    def rows(self) -> list[list[Spot]]:
        spots = [self._spot(square) for square in range(len(self.board.cells))]
        size = self.board.size
        rows = [spots[start : start + size] for start in range(0, len(spots), size)]
        return rows[:1] if self.is_row else rows

    @property
    def text(self) -> str:
        """What a screen reader says in its place."""
        rows = [", ".join(tile.label if tile else "empty" for tile, _ in row) for row in self.rows]
        if self.is_row:
            return rows[0]
        return " ".join(f"Row {number}: {row}." for number, row in enumerate(rows, start=1))

    @property
    def route(self) -> str:
        return ", ".join(direction.name.lower() for direction in self.directions)

    @property
    def top(self) -> Tile:
        return self.edition.tile(self.board.top_tile)

    @property
    def points(self) -> int:
        return sum(move.slide.points for move in self.moves)

    @property
    def free(self) -> int:
        return len(self.board.empty_squares)

    def _spot(self, square: Square) -> Spot:
        value = self.board.cells[square]
        return Spot(self.edition.tile(value) if value else None, self._mark(square))

    def _mark(self, square: Square) -> str:
        if not self.moves:
            return ""
        if square in self.moves[-1].slide.merges:
            return "joined"
        is_new = square == self.moves[-1].new_tile.square
        return "fresh" if is_new and self.board.cells[square] else ""


@dataclass(frozen=True)
class Example:
    """Played as the practice game of its link, so Try it brings the new tiles pictured."""

    title: str
    position: str
    # The moves from one picture to the next, in the letters U, D, L and R.
    legs: tuple[str, ...] = ()
    # Whether the legs are rivals, each played from the position itself.
    is_choice: bool = False
    edition: Edition = FIRST
    # Without one there is nothing to try, and no Try it.
    lesson: Lesson | None = None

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
