"""Hints, habits and reviews. Plain Python that knows only the rules; see docs/coach.md."""

from game.coach.advice import Advice, Hint, Option, Verdict, advise, suggest
from game.coach.packed import SIZE
from game.gate import HINTS, REVIEWS, BusyError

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
