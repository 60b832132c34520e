"""How much of the look-ahead a reply carries, and the faces that drawing it needs."""

from collections.abc import Sequence

from game.domain.board import Direction
from game.domain.look_ahead import look_ahead
from game.domain.rules import WINNING_TILE
from game.saves.saved_game import SavedGame

PAGE_DEPTH = 2
# By board size. Any deeper, and a reply could pass 4,000 bytes.
DEEPEST = {3: 4, 4: 4, 5: 3, 6: 3}
# With more keys than this waiting, their steps take the place of the deepest level.
LONG_QUEUE = 4


def look_ahead_context(
    saved: SavedGame, depth: int, queued: Sequence[Direction]
) -> dict[str, object]:
    edition, game = saved.edition, saved.game
    depth = min(depth, DEEPEST[game.rules.size] - (len(queued) > LONG_QUEUE))
    # The page has the faces up to the first gold. No tile can outgrow the sum of them all.
    reach = sum(game.board.cells) + 4 * (depth + len(queued))
    beyond = range(WINNING_TILE.bit_length() + 1, reach.bit_length()) if depth or queued else ()
    return {
        "look_ahead": look_ahead(game, depth, queued),
        "big_tiles": [edition.tile(2**power) for power in beyond],
    }
