"""A challenge: the opening and tiles of somebody's link, with their score to beat."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from django import forms
from django.urls import reverse
from django.utils import timezone

from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.domain.records import Result
from game.domain.story import Story
from game.links.code import BadLinkError, find_code, read_code, write_code
from game.links.games import last_game, turn_to_replay
from game.play.modes.mode import Mode
from game.saves.checks import sound_result
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from game.web import Fields

LINKS_KEPT = 256


class Invitation(NamedTuple):
    code: str
    opening: Opening
    # None for the link of an unplayed game.
    rival: Result | None
    is_checked: bool


@lru_cache(LINKS_KEPT)
def invitation_in(code: str) -> Invitation:
    """Remembered for a program that sends the whole link with every move."""
    story = read_code(code)
    with turn_to_replay(story):
        rival = _possible(Result.of(last_game(story))) if story.letters or story.start else None
    return Invitation(code, story.opening, rival, story.start is None)


class GameField(forms.Field):
    def to_python(self, value: str | None) -> Invitation | None:
        try:
            return None if value is None else invitation_in(find_code(value))
        except BadLinkError as error:
            raise forms.ValidationError(str(error)) from None


class RivalField(forms.Field):
    def to_python(self, value: str | None) -> Result | None:
        if not value:
            return None
        if not (figures := re.fullmatch(r"(\d{1,16}),(\d{1,16}),(\d{1,16})\W*", value)):
            raise forms.ValidationError("Send a score, a tile and a number of moves, with commas.")
        return _possible(Result(*map(int, figures.groups())))


class ChallengeForm(forms.Form):
    game = GameField(required=False)
    # A page sends the opening and this result, since the friend's moves would fatten every reply.
    rival = RivalField(required=False)


class Challenge(Mode):
    key = "challenge"
    name = "Challenge"
    description = "The same opening and the same new tiles as a friend had. Who scores more?"
    form_class = ChallengeForm
    page_template = "play/challenge/page.html"
    board_template = "play/challenge/_board.html"

    def find(self, save: Save, fields: Fields) -> SavedGame:
        saved, invitation = self.saved(save), fields["game"]
        if not invitation:
            return saved or SavedGame.deal(_open_deal())
        opening, rival = invitation.opening, invitation.rival or fields["rival"]
        if saved and (saved.opening, saved.rival) == (opening, rival):
            return saved
        return SavedGame.deal(opening, rival=rival)

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        rival = {"rival": ",".join(map(str, saved.rival))} if saved.rival else {}
        return {"game": write_code(Story(saved.opening)), **rival}

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        invitation, rival = fields["game"], saved.rival
        context: dict[str, object] = {"invitation": invitation}
        if not rival:
            return context
        if invitation and invitation.rival:
            context["rivals_replay"] = reverse("replay", args=[invitation.code])
        return context | {
            "ending_extra": "play/challenge/_results.html",
            "rivals_tile": saved.edition.tile(rival.top_tile),
            "lead": saved.game.score - rival.score,
        }


def _possible(result: Result) -> Result:
    """A link must bring nothing into a save that a save file could not hold."""
    with suppress(ValueError):
        if result.top_tile:
            return sound_result(*result)
    raise forms.ValidationError("No game ever came to that result.")


def _open_deal() -> Opening:
    """For a visitor with no link: a game to set a score on."""
    return Opening("", seed_from(f"challenge:{timezone.now().date()}"))
