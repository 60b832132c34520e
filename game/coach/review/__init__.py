"""A game in, what can be learnt from it out. See docs/coach.md."""

from game.coach.review.agreement import Agreement
from game.coach.review.report import Review, TurningPoint, review

__all__ = ["Agreement", "Review", "TurningPoint", "review"]
