"""The grid beside the position box, and what a tap or a change of size does to a board."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext

from game.domain.board import Board
from game.domain.rules import SIZES
from game.editions import Edition
from game.web import RefusalError

SIDES = {str(side): side for side in SIZES}
# The grid has a button for every square of the biggest board, and hides those left over.
PLACES = [(row, column) for row in range(max(SIZES)) for column in range(max(SIZES))]


@dataclass(frozen=True)
class Grid:
    board: Board
    edition: Edition
    is_changed: bool = False
    problem: str = ""

    @property
    def text(self) -> str:
        return "\n".join(" ".join(map(str, row)) for row in self.board.rows)

    @property
    def squares(self) -> list[dict[str, object]]:
        return [self._square(row, column) for row, column in PLACES]

    def after(self, change: str) -> "Grid":
        """A change is a size, or a tap as ROW,COLUMN,TILE."""
        if change in SIDES:
            return self._resized(SIDES[change])
        place, _, tile = change.rpartition(",")
        places = {f"{row},{column}": (row, column) for row, column in PLACES}
        tiles = {str(rung.value): rung.value for rung in self.edition.ladder}
        if place not in places or tile not in tiles:
            raise RefusalError("change must be a size, or ROW,COLUMN,TILE.", field="change")
        value = 0 if self._value(*places[place]) == tiles[tile] else tiles[tile]
        return self._redrawn(self.board.size, {places[place]: value})

    def _resized(self, side: int) -> "Grid":
        if any(self._value(*place) for place in PLACES if max(place) >= side):
            problem = gettext("A smaller board would lose tiles. Take them off first.")
            return replace(self, problem=problem)
        return self._redrawn(side, {})

    def _redrawn(self, side: int, new: dict[tuple[int, int], int]) -> "Grid":
        values = tuple(new.get(at, self._value(*at)) for at in PLACES if max(at) < side)
        return replace(self, board=Board(values), is_changed=True, problem="")

    def _value(self, row: int, column: int) -> int:
        side = self.board.size
        return self.board.cells[row * side + column] if max(row, column) < side else 0

    def _square(self, row: int, column: int) -> dict[str, object]:
        value = self._value(row, column)
        return {
            "row": row,
            "column": column,
            "is_shown": max(row, column) < self.board.size,
            "tile": self.edition.tile(value) if value else None,
        }
