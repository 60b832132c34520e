"""Board in, hint out. Plain Python that knows only the rules; see docs/coach.md."""

from game.coach.hint import Hint, suggest
from game.coach.packed import SIZE

__all__ = ["SIZE", "Hint", "suggest"]
