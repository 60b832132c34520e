"""What the whole game page needs beyond the board partial."""

from game.domain.board import Direction
from game.domain.rules import SIZES
from game.modes import Mode
from game.saves.checks import SIZE_BY_TEXT
from game.saves.saved_game import SavedGame

PAD = (Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)


def page_context(mode: Mode, saved: SavedGame, ask: str) -> dict[str, object]:
    """`ask` is the size that New game offers when its question is open without JavaScript."""
    return {
        "title": mode.title,
        "description": mode.description,
        "canonical": mode.address,
        "link": mode.link(saved),
        "directions": PAD,
        "sizes": SIZES,
        "ask": ask,
        "chosen_size": SIZE_BY_TEXT.get(ask, saved.game.rules.size),
    }
