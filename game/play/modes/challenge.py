"""A challenge: the deal of a word or of somebody's link, with any score to beat."""

import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game import languages
from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.domain.past_games import PastGame, best_try, deal_of
from game.domain.recording import Recording
from game.domain.records import Bests, Result
from game.links.games import code_of
from game.links.query import rival_field
from game.links.word import opening_for, word_in
from game.play.modes.addresses import link_to, page_address
from game.play.modes.challenge_form import ChallengeForm, repaired
from game.play.modes.mode import Mode, stored_game
from game.preferences import LONGEST_WAY_BACK
from game.saves.save import Save
from game.saves.saved_game import CHALLENGE_KEY, SavedGame
from game.web import Fields, checked
from game.words import translated

DESCRIPTION = gettext_lazy("Everybody who types the same word plays the same game.")
# These are spelt alike in many languages, and no number made of these digits is a slur or a code.
OFFERED_WORDS = ("koala", "lotus", "mango", "panda", "piano", "robot")
OFFERED_DIGITS = "2357"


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
        if not (saved and saved.opening == opening):
            saved = SavedGame.deal(opening, rival=rival)
        elif rival not in (None, saved.rival):
            saved = _another_try(saved, rival, turn=0)
        return saved if saved.word else saved._replace(word=word_in(fields, opening))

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
        is_replacing = stored and stored.game.started and stored.recording != saved.recording
        best = best_earlier_try(save, saved)
        context: dict[str, object] = {
            "description": DESCRIPTION,
            "invitation": invitation,
            "asks_for_a_word": not (invitation or fields["word"]),
            "offered_word": offer_word,
            # A word that was saved by an earlier release may deal another game now.
            "inviting_word": partial(word_in, {"word": saved.word}, saved.opening),
            "offers_sharing": True,
            "asks_nickname": True,
            # A phone's Share menu sends the canonical address, so that must name this game.
            "canonical": (link := link_to(self, saved)),
            "outbox": link,
            "lost_its_rival": fields["lost_its_rival"] and not rival,
            "replaced_link": stored and is_replacing and link_to(self, stored),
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


def offer_word() -> str:
    """Such as panda27. Where keyboards are not Latin, only digits are easy to type."""
    digits = "".join([secrets.choice(OFFERED_DIGITS) for _ in range(4)])
    is_latin = languages.active().name[0].isascii()
    return secrets.choice(OFFERED_WORDS) + digits[:2] if is_latin else digits


def _another_try(old: SavedGame, rival: Result | None, turn: int) -> SavedGame:
    return SavedGame.deal(old.opening, turn, rival)._replace(word=old.word)


def _open_deal() -> Opening:
    """For a program that plays with no word and no link. No page shows it first."""
    return Opening("", seed_from(f"challenge:{timezone.now().date()}"))
