"""A challenge: the deal of a word or of somebody's link, with any score to beat."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.domain.past_games import PastGame, best_try, deal_of
from game.domain.recording import Recording
from game.domain.records import Bests, Result
from game.links.games import code_of
from game.links.query import rival_field
from game.links.word import opening_for
from game.play.modes.addresses import link_to, page_address
from game.play.modes.challenge_form import ChallengeForm, repaired
from game.play.modes.mode import Mode, stored_game
from game.preferences import LONGEST_WAY_BACK
from game.saves.save import Save
from game.saves.saved_game import CHALLENGE_KEY, SavedGame
from game.web import Fields, checked
from game.words import translated

DESCRIPTION = gettext_lazy("Everybody who types the same word plays the same game.")


class Challenge(Mode):
    key = CHALLENGE_KEY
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

    def bests(self, save: Save, saved: SavedGame) -> Bests:
        best = best_earlier_try(save, saved)
        return Bests(best.result.score if best else 0, are_announced=False)

    def link_fields(self, saved: SavedGame, fields: Fields) -> dict[str, str]:
        word = {"word": saved.word} if saved.word else {}
        return {"game": code_of(Recording(saved.opening)), **word, **rival_field(saved.rival)}

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        invitation, rival, stored = fields["game"], saved.rival, stored_game(save, self)
        was_played, best = stored and stored.game.started, best_earlier_try(save, saved)
        context: dict[str, object] = {
            "description": DESCRIPTION,
            "invitation": invitation,
            "asks_for_a_word": not (invitation or fields["word"]),
            # A phone's Share menu sends the canonical address, so that must name this game.
            "canonical": (link := link_to(self, saved)),
            "outbox": link,
            "lost_its_rival": fields["lost_its_rival"] and not rival,
            "replaced_link": stored and was_played and stored != saved and link_to(self, stored),
            "best_try": best,
            "best": max(best.result.score if best else 0, saved.game.score),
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


def best_earlier_try(save: Save, saved: SavedGame) -> PastGame | None:
    """At this game's deal. The saved try counts too, if this game is about to replace it."""
    tries, stored = save.past_games, save.game(CHALLENGE_KEY)
    if stored and stored.game.score and not saved.game.started:
        tries = (*tries, stored.as_past(CHALLENGE_KEY, 0))
    return best_try(tries, deal_of(saved.opening))


def _another_try(old: SavedGame, rival: Result | None, turn: int) -> SavedGame:
    return SavedGame.deal(old.opening, turn, rival)._replace(word=old.word)


def _open_deal() -> Opening:
    """For a visitor with no word and no link: a game to set a score on."""
    return Opening("", seed_from(f"challenge:{timezone.now().date()}"))
