"""Try from here: a board out of a linked game, with its score, played on as a practice game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypedDict, Unpack
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils.translation import gettext

from game.coach import SIZE
from game.coach.home import HOMES
from game.coach.plan import HABITS
from game.domain.board import Direction, legal_directions
from game.domain.game import Game
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from game.links.code import find_code
from game.links.games import games_of, limit_long_replay, recording_in
from game.play.forms import FlagField
from game.play.lesson import Lesson
from game.saves.saved_game import edition_of
from game.web import RefusalError, checked


class Task(TypedDict, total=False):
    better: Direction | None
    habit: str
    # An index of HOMES.
    home: int
    # 1 where the link stands at a turning point, and not under the replay's board.
    review: int


def retry_link(code: str, at: int, **task: Unpack[Task]) -> str:
    """Opens the board that this CODE's game had after `at` moves."""
    return f"{reverse('practice:page')}?{urlencode(_fields(code, at, task))}&fresh=1"


class RetryForm(forms.Form):
    at = forms.IntegerField(min_value=0)
    better = forms.TypedChoiceField(
        choices=[(way.value, way.name) for way in Direction],
        coerce=Direction,
        required=False,
        empty_value=None,
    )
    habit = forms.ChoiceField(choices=[(key, key) for key in HABITS], required=False)
    home = forms.IntegerField(min_value=0, max_value=len(HOMES) - 1, required=False)
    review = FlagField(required=False)


@dataclass(frozen=True)
class Retry:
    code: str
    # Has the real game's seed and count of moves, so that the same move brings the same tile.
    recording: Recording
    # The real game at the board that is tried again, and at its end.
    start: Game
    end: Game
    better: Direction | None
    habit: str
    home: int
    is_turning_point: bool

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Retry":
        code, fields = find_code(data["from"]), checked(RetryForm(data))
        recording, start, end = _real_game(code, fields["at"])
        better = fields["better"] if fields["better"] in legal_directions(start.board) else None
        habit = fields["habit"] if start.board.size == SIZE else ""
        return cls(
            code, recording, start, end, better, habit, fields["home"] or 0, fields["review"]
        )

    @property
    def fields(self) -> dict[str, str]:
        review = int(self.is_turning_point)
        task = Task(better=self.better, habit=self.habit, home=self.home, review=review)
        return _fields(self.code, self.start.moves, task)

    @property
    def has_rest(self) -> bool:
        """Whether the real game went on from here, and so set a score to beat."""
        return self.end.moves > self.start.moves

    def is_beaten_by(self, game: Game) -> bool:
        return self.has_rest and game.score > self.end.score

    @property
    def lesson(self) -> Lesson | None:
        position = str(self.start.board)
        return Lesson.of(HABITS[self.habit], position, HOMES[self.home]) if self.habit else None

    @property
    def is_from_review(self) -> bool:
        return bool(self.habit or self.is_turning_point)

    @property
    def way_back(self) -> str:
        replay = reverse("replay", args=[self.code])
        if self.habit:
            return f"{replay}#review"
        if self.is_from_review:
            return f"{reverse('review', args=[self.code])}#turning-points"
        return f"{replay}?at={self.start.moves}#watch"


def _fields(code: str, at: int, task: Task) -> dict[str, str]:
    return {"from": code, "at": str(at)} | {name: str(it) for name, it in task.items() if it}


# Every move of a retry names the real game, which is too long to replay each time.
@lru_cache(maxsize=256)
def _real_game(code: str, at: int) -> tuple[Recording, Game, Game]:
    real, start = recording_in(code), None
    with limit_long_replay(real):
        for end in games_of(real):
            start = end if end.moves == at else start
    if not start:
        raise RefusalError(
            gettext("This game has no move %(number)s.") % {"number": at}, field="at"
        )
    board = start.board
    opening = Opening(edition_of(real.opening).key, start.seed, board.size, board)
    return Recording(opening, start=Checkpoint.of(start)), start, end
