"""Practice: any position from a link, played apart from every other game and record."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game import coach
from game.coach.habits.corner import CORNER
from game.coach.home import HOMES
from game.domain.board import Board, Direction, is_stuck
from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.editions import Edition
from game.links.query import at_in, fields_in
from game.play.hints import advice_on
from game.play.lesson import Lesson, Progress, Standing
from game.play.lessons import LESSON_AT
from game.play.modes.addresses import link_to, page_address
from game.play.modes.mode import Mode, NothingToPlayError, stored_game
from game.play.modes.practice_form import MisnamedError, PracticeForm, tidied
from game.play.modes.retry import Retry
from game.saves.save import Save
from game.saves.saved_game import PRACTICE_KEY, SavedGame, rules_of
from game.web import Fields, RefusalError, checked
from game.words import page_title, translated

DESCRIPTION = _("Play on from any 2048 position, with hints and undo and nothing at stake.")
CHOOSING = "play/practice/choose.html"
AS_TYPED = str.maketrans(",/", " \n")


class Practice(Mode):
    key = PRACTICE_KEY
    # Translators: a noun, the name of the page on which any position can be played.
    name = _("Practice")
    templates = "play/practice"
    offers_hints = True

    def read_fields(self, data: Mapping[str, Any], *, is_link: bool) -> Fields:
        if is_link:
            data = fields_in(data)
            if (at := at_in(data)) is not None:
                data = {**data, "at": str(at)}
        # A chat program may add a `from` of its own to any link.
        is_retry = "from" in data and "at" in data
        return {**self._position_in(data), "retry": Retry.read(data) if is_retry else None}

    def _position_in(self, data: Mapping[str, Any]) -> Fields:
        """A wrong link comes back in the box of the page for choosing, to be corrected."""
        box: dict[str, object]
        try:
            form = PracticeForm(tidied(data))
            return checked(form)
        except MisnamedError as error:
            problem, field, box = str(error), "", {"typed": error.position}
        except RefusalError as error:
            problem, field = error.problem, error.field
            edition = translated(form.cleaned_data["edition"])
            box = {"typed": form.data.get("board", ""), "edition": edition}
        context = {"title": page_title(self.name), **box}
        raise RefusalError(problem, field=field, page=CHOOSING, context=context)

    def find(self, save: Save, fields: Fields) -> SavedGame:
        saved, retry = stored_game(save, self), fields["retry"]
        if not (retry or fields["board"]):
            if saved and not fields["list"]:
                return saved
            raise self._nothing_to_play()
        if saved and _is_linked(saved, fields) and not _starts_over(saved, fields):
            return saved._replace(retry=retry.for_save) if retry else saved
        # A turn that the saved game never had, so that no tab left open on it can move here.
        turn = saved.game.turn + 1 if saved and fields["fresh"] else 0
        recording = (
            retry.recording if retry else Recording(opening_at(fields["board"], fields["edition"]))
        )
        return _begin(recording, turn, retry)

    def _nothing_to_play(self) -> NothingToPlayError:
        head = {
            "title": page_title(self.name),
            "description": DESCRIPTION,
            "canonical": page_address(self),
        }
        problem = gettext("Choose a position first.")
        return NothingToPlayError(problem, field="board", page=CHOOSING, context=head)

    def new_game(self, save: Save, fields: Fields, old: SavedGame, size: int) -> SavedGame:
        retry = _retry(old, fields)
        return _begin(retry.recording if retry else _first_board(old), old.game.turn + 1, retry)

    def asks_before_new_game(self, saved: SavedGame, fields: Fields) -> bool:
        """A lesson's few moves are there to be tried again."""
        is_past = _lesson(saved, fields)[1].progress is Progress.PAST
        return is_past and saved.game.has_score_to_lose

    def advise(self, saved: SavedGame, fields: Fields) -> coach.Advice | None:
        lesson, standing = _lesson(saved, fields)
        retry = _retry(saved, fields)
        named = retry.better if retry and saved.game.moves == retry.start.moves else None
        among = [named] if named else []
        if lesson and standing.progress is Progress.OPEN:
            return _advice_for(lesson, saved, among)
        return advice_on(saved.game.board, saved.edition, among)

    def could_deal(self, saved: SavedGame) -> bool:
        return saved.opening.position is not None

    def link_fields(self, saved: SavedGame, fields: Fields) -> dict[str, str]:
        position = {"board": str(saved.opening.position), "edition": saved.edition.key}
        fresh = {"fresh": "1"} if saved.game.turn and not saved.game.started else {}
        retry = _retry(saved, fields)
        return position | fresh | (retry.fields if retry else {})

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        stored, position = stored_game(save, self), saved.opening.position or saved.game.board
        retry = _retry(saved, fields)
        position_link = link_to(self, SavedGame.deal(saved.opening), {"retry": retry})
        replaces = bool(stored and stored.game.started and not saved.game.started)
        return {
            "description": DESCRIPTION,
            "position_link": position_link,
            # A phone's Share menu sends the canonical address, so that must name this position.
            "canonical": position_link,
            "replaces_a_game": replaces,
            "was_replaced": replaces and fields["turn"] and not fields["fresh"],
            "is_stuck": is_stuck(position),
            # A stuck position waits in the box, to be changed.
            "typed": str(position).translate(AS_TYPED) if is_stuck(position) else "",
            "made_top_tile": saved.game.board.top_tile > position.top_tile,
            "retry": retry,
            "has_beaten": retry and retry.is_beaten_by(saved.game),
            **_lesson_context(saved, fields),
            **({"way_back": retry.way_back(save)} if retry else {}),
        }


def opening_at(position: Board, edition: Edition) -> Opening:
    # Seeded by the position, so that everybody who follows a link meets the same tiles.
    return Opening(edition.key, seed_from(f"practice:{position}"), position.size, position)


def _begin(recording: Recording, turn: int, retry: Retry | None) -> SavedGame:
    game = recording.first_game(rules_of(recording.opening))._replace(turn=turn)
    return SavedGame(game, recording, retry=retry.for_save if retry else "")


def _retry(saved: SavedGame, fields: Fields) -> Retry | None:
    """The one that the request names, or else the one that was saved with the game."""
    return fields.get("retry") or Retry.saved_with(saved)


def _is_whole(recording: Recording) -> bool:
    """A retry starts at its position too. A full save may have dropped a game's first moves."""
    return not recording.start or recording.start.board == recording.opening.position


def _first_board(saved: SavedGame) -> Recording:
    return (
        saved.recording._replace(letters="")
        if _is_whole(saved.recording)
        else Recording(saved.opening)
    )


def _lesson(saved: SavedGame, fields: Fields) -> tuple[Lesson | None, Standing]:
    recording, retry = saved.recording, _retry(saved, fields)
    lesson = retry.lesson if retry else LESSON_AT.get(str(recording.opening.position))
    if lesson and _is_whole(recording):
        return lesson, lesson.standing(recording, saved.game.board)
    return lesson, Standing(Progress.PAST)


def _lesson_context(saved: SavedGame, fields: Fields) -> dict[str, object]:
    lesson, (progress, broken) = _lesson(saved, fields)
    if not lesson:
        return {"progress": progress}
    moves_left = max(lesson.moves - len(saved.recording.letters), 0)
    is_in_corner = not lesson.habit or CORNER.is_shown(saved.game.board, lesson.home)
    return {
        "lesson": lesson,
        "progress": progress,
        "broken": broken,
        "moves_left": moves_left if lesson.moves > 1 and progress is Progress.OPEN else 0,
        "lesson_home": HOMES.index(lesson.home),
        "must_win_corner_back": not (moves_left or is_in_corner),
        "way_back": lesson.address,
    }


def _advice_for(lesson: Lesson, saved: SavedGame, named: list[Direction]) -> coach.Advice | None:
    """Where no move can do the task any more, the coach is free to choose."""
    game, made = saved.game, len(saved.recording.letters)
    allowed = [way for way in named if lesson.allows(game, way, made)]
    helpful = allowed or lesson.helpful_moves(game, made)
    advice = advice_on(game.board, saved.edition, helpful)
    if not (advice and helpful and lesson.habit):
        return advice
    # Translators: a hint's reason, which follows the name of a move: "Left: keeps the habit …".
    reason = gettext("keeps the habit “%(habit)s”")
    return advice._replace(reason=reason % {"habit": lesson.title})


def _is_linked(saved: SavedGame, fields: Fields) -> bool:
    if fields["retry"]:
        return bool(saved.opening == fields["retry"].recording.opening)
    if Retry.saved_with(saved):
        # Its tiles are the real game's, and not those that the position's own link promises.
        return False
    # By the edition shown, so that a game whose own has been turned off plays on.
    return (saved.opening.position, saved.edition.key) == (fields["board"], fields["edition"].key)


def _starts_over(saved: SavedGame, fields: Fields) -> bool:
    """A second tab, or a resent first move, still says `fresh` and must not restart the game."""
    is_up_to_date = fields["turn"] in (None, saved.game.turn + 1)
    return bool(fields["fresh"] and saved.game.started and is_up_to_date)
