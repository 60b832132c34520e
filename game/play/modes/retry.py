"""Try from here: a board out of a linked game, with its score, played on as a practice game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypedDict, Unpack
from urllib.parse import parse_qsl, urlencode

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
from game.domain.records import Result
from game.links.code import BadLinkError, find_code
from game.links.games import code_of, games_of, limit_long_replay, recording_in
from game.links.query import rival_field, rival_in
from game.play.forms import FlagField
from game.play.lesson import Lesson
from game.play.own_games import own_recordings
from game.saves.save import Save
from game.saves.saved_game import SavedGame, edition_of
from game.web import RefusalError, checked

# The save keeps a CODE of up to this many characters, which is a game of about 650 moves.
LONGEST_CODE_KEPT = 250
# Of a longer game it keeps this many moves, from the board that is tried or up to the end.
MOVES_KEPT = 450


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
    end: Result
    # Whether the CODE stops short of that end.
    is_cut: bool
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
        rival = rival_in(data)
        real_end = rival if rival and rival.moves > end.moves else end
        task = better, habit, fields["home"] or 0, fields["review"]
        return cls(code, recording, start, real_end, real_end != end, *task)

    @classmethod
    def saved_with(cls, saved: SavedGame) -> "Retry | None":
        """A save file may have been edited, and then the game goes on without its task."""
        data = dict(parse_qsl(saved.retry))
        with suppress(RefusalError, BadLinkError):
            if "from" in data and (retry := cls.read(data)).recording.opening == saved.opening:
                return retry
        return None

    @property
    def for_save(self) -> str:
        code, is_cut = _short_code(self.code, self.start.moves)
        return urlencode(replace(self, code=code, is_cut=self.is_cut or is_cut).fields, safe=",")

    @property
    def fields(self) -> dict[str, str]:
        review = int(self.is_turning_point)
        task = Task(better=self.better, habit=self.habit, home=self.home, review=review)
        return _fields(self.code, self.start.moves, task) | rival_field(
            self.end if self.is_cut else None
        )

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

    def way_back(self, save: Save) -> str:
        """Where the CODE is a part of one of the player's own games, it leads to the whole."""
        part = recording_in(self.code)
        own_games = own_recordings(save) if len(part.letters) == MOVES_KEPT else []
        whole = next((game for game in own_games if _is_part_of(game, part)), None)
        code = code_of(whole) if whole else self.code
        replay = reverse("replay", args=[code])
        if self.habit:
            return f"{replay}#review"
        if self.is_from_review:
            return f"{reverse('review', args=[code])}#turning-points"
        return f"{replay}?at={self.start.moves}#watch"


def _fields(code: str, at: int, task: Task) -> dict[str, str]:
    return {"from": code, "at": str(at)} | {name: str(it) for name, it in task.items() if it}


# Every move of a retry names the real game, which is too long to replay each time.
@lru_cache(maxsize=256)
def _real_game(code: str, at: int) -> tuple[Recording, Game, Result]:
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
    return Recording(opening, start=Checkpoint.of(start)), start, Result.of(end)


@lru_cache(maxsize=256)
def _short_code(code: str, at: int) -> tuple[str, bool]:
    """A CODE that has the board after `at` moves, and whether it stops before the given one."""
    if len(code) <= LONGEST_CODE_KEPT:
        return code, False
    real = recording_in(code)
    skipped = min(at - _first_move(real), len(real.letters) - MOVES_KEPT)
    with limit_long_replay(real):
        rest = real.without_first(skipped) if skipped > 0 else real
    return code_of(rest._replace(letters=rest.letters[:MOVES_KEPT])), len(rest.letters) > MOVES_KEPT


def _is_part_of(whole: Recording, part: Recording) -> bool:
    skipped = _first_move(part) - _first_move(whole)
    is_same_deal = whole.opening == part.opening
    return is_same_deal and skipped >= 0 and whole.letters.startswith(part.letters, skipped)


def _first_move(recording: Recording) -> int:
    return recording.start.moves if recording.start else 0
