"""Board in, hint out. Plain Python that knows only the rules; see docs/coach.md."""

from game.coach.advice import Advice, Option, Verdict, advise
from game.coach.gate import HINTS, REVIEWS, BusyError
from game.coach.hint import Hint, suggest
from game.coach.packed import SIZE

__all__ = [
    "HINTS",
    "REVIEWS",
    "SIZE",
    "Advice",
    "BusyError",
    "Hint",
    "Option",
    "Verdict",
    "advise",
    "suggest",
]
