"""What may differ from one game of 2048 to another."""

from typing import NamedTuple

SIZES = (3, 4, 5, 6)
WINNING_TILE = 2048
# Nine squares can't hold 2048.
SMALL_BOARD_WINNING_TILE = 256


class Rules(NamedTuple):
    size: int = 4
    winning_tile: int = WINNING_TILE
    undo_depth: int = 1

    def resized(self, size: int) -> "Rules":
        if size <= 3:
            return Rules(size, SMALL_BOARD_WINNING_TILE, self.undo_depth)
        was_lowered = self.size <= 3 and self.winning_tile == SMALL_BOARD_WINNING_TILE
        return Rules(size, WINNING_TILE if was_lowered else self.winning_tile, self.undo_depth)
