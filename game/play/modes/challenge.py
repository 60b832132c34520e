"""A challenge: the deal of a word or of somebody's link, with any score to beat."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.domain.records import Result
from game.links.games import code_of
from game.links.query import rival_field
from game.links.word import opening_for
from game.play.modes.addresses import link_to, page_address
from game.play.modes.challenge_form import ChallengeForm, repaired
from game.play.modes.mode import Mode, stored_game
from game.preferences import LONGEST_WAY_BACK
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from game.web import Fields, checked
from game.words import translated

DESCRIPTION = gettext_lazy("Everybody who types the same word plays the same game.")


class Challenge(Mode):
    key = "challenge"
    # Translators: a game that friends or a class all play with the same tiles. A heading.
    name = gettext_lazy("Challenge")
    templates = "play/challenge"

    def read_fields(self, data: Mapping[str, Any], *, is_link: bool) -> Fields:
        return checked(ChallengeForm(repaired(data) if is_link else data))

    def find(self, save: Save, fields: Fields) -> SavedGame:
        saved, invitation, word = stored_game(save, self), fields["game"], fields["word"]
        if not (invitation or word):
            return saved or SavedGame.deal(_open_deal())
        opening = invitation.opening if invitation else opening_for(word)
        rival = (invitation and invitation.rival) or fields["rival"]
        if saved and saved.opening == opening:
            return saved if rival in (None, saved.rival) else _another_try(saved, rival, turn=0)
        dealt = SavedGame.deal(opening, rival=rival)
        return dealt._replace(word=word) if opening == opening_for(word) else dealt

    def new_game(self, save: Save, fields: Fields, old: SavedGame, size: int) -> SavedGame:
        return _another_try(old, old.rival, old.game.turn + 1)

    def link_fields(self, saved: SavedGame, fields: Fields) -> dict[str, str]:
        word = {"word": saved.word} if saved.word else {}
        return {"game": code_of(Recording(saved.opening)), **word, **rival_field(saved.rival)}

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        invitation, rival, stored = fields["game"], saved.rival, stored_game(save, self)
        was_played = stored and (stored.game.started or stored.best_try)
        context: dict[str, object] = {
            "description": DESCRIPTION,
            "invitation": invitation,
            "asks_for_a_word": not (invitation or fields["word"]),
            "outbox": link_to(self, saved),
            "lost_its_rival": fields["lost_its_rival"] and not rival,
            "replaced_link": stored and was_played and stored != saved and link_to(self, stored),
            "has_best_run": bool(save.best_run(saved.opening)),
            "best": max(saved.best_try.score if saved.best_try else 0, saved.game.score),
        }
        if not rival:
            return context
        if invitation and invitation.rival:
            context["rivals_replay"] = reverse("replay", args=[invitation.code])
            # No save holds the friend's moves, so a change of settings returns to their link.
            their_link = f"{page_address(self)}?game={invitation.code}"
            context["their_link"] = their_link if len(their_link) < LONGEST_WAY_BACK else ""
        return context | {
            "rivals_tile": translated(saved.edition).tile(rival.top_tile),
            "lead": saved.game.score - rival.score,
        }


def _another_try(old: SavedGame, rival: Result | None, turn: int) -> SavedGame:
    tries = [result for result in (old.best_try, Result.of(old.game)) if result and result.score]
    dealt = SavedGame.deal(old.opening, turn, rival)
    return dealt._replace(best_try=max(tries, default=None), word=old.word)


def _open_deal() -> Opening:
    """For a visitor with no word and no link: a game to set a score on."""
    return Opening("", seed_from(f"challenge:{timezone.now().date()}"))
