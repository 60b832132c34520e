"""The fields that say which challenge is meant: a word, or a friend's link."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _

from game.domain.opening import Opening
from game.domain.records import Result
from game.links.code import BadLinkError, Fault, find_code
from game.links.games import last_game, limit_long_replay, recording_in
from game.links.query import fields_in, if_possible, rival_in
from game.links.word import tidy_word
from game.play.forms import FlagField
from game.saves.saved_game import LONGEST_WORD
from game.web import RefusalError

LINKS_KEPT = 256
# All that is left of a link that was cut before its first "=".
CUT_NAMES = {"g", "ga", "gam", "w", "wo", "wor"}


class Invitation(NamedTuple):
    code: str
    opening: Opening
    # None for the link of an unplayed game.
    rival: Result | None
    is_checked: bool


@lru_cache(LINKS_KEPT)
def invitation_in(code: str) -> Invitation:
    """Remembered for a program that sends the whole link with every move."""
    recording = recording_in(code)
    if not (recording.letters or recording.start):
        return Invitation(code, recording.opening, None, is_checked=True)
    with limit_long_replay(recording):
        rival = if_possible(Result.of(last_game(recording)))
    if not rival:
        raise forms.ValidationError(_("No game ever came to that result."))
    return Invitation(code, recording.opening, rival, is_checked=recording.start is None)


class GameField(forms.Field):
    def to_python(self, value: str | None) -> Invitation | None:
        try:
            return None if value is None else invitation_in(find_code(value))
        except BadLinkError as error:
            raise BadLinkError(error.fault, error.move, field="game") from None


class WordField(forms.Field):
    def to_python(self, value: str | None) -> str:
        word = tidy_word(value or "")
        if len(word) > LONGEST_WORD:
            problem = _("That is too long. Use at most %(most)s letters.") % {"most": LONGEST_WORD}
            page = "play/challenge/long_word.html"
            raise RefusalError(problem, field="word", page=page, context={"typed": word})
        return word


class RivalField(forms.Field):
    def to_python(self, value: str | None) -> Result | None:
        rival = rival_in({"rival": value or ""})
        if value and not rival:
            raise forms.ValidationError("Send a game's score, tile and moves, with commas.")
        return rival


class ChallengeForm(forms.Form):
    game = GameField(required=False)
    word = WordField(required=False)
    # A page sends the opening and this result, since the friend's moves would fatten every reply.
    rival = RivalField(required=False)
    lost_its_rival = FlagField(required=False)


def repaired(query: Mapping[str, Any]) -> dict[str, str]:
    """A link opens without a score that can't be read, but not without its game."""
    fields = fields_in(query)
    is_cut = "word" not in fields and fields.keys() & CUT_NAMES
    # Half of a letter's bytes read as the replacement character.
    if "game" not in fields and (is_cut or fields.get("word", "").endswith("\ufffd")):
        raise BadLinkError(Fault.CUT_SHORT, field="game")
    if not rival_in(fields) and any("rival".startswith(name) for name in fields if name):
        fields |= {"rival": "", "lost_its_rival": "1"}
    return fields
