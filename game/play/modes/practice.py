"""Practice: any position from a link, played apart from every other game and record."""

from collections.abc import Mapping
from typing import Any

from game.domain.board import Board
from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.editions import Edition
from game.forms import BadInputError
from game.modes.mode import Fields, Mode, NothingToPlayError
from game.modes.practice_form import MisnamedError, PracticeForm, tidied
from game.saves.save import Save
from game.saves.saved_game import SavedGame


class Practice(Mode):
    key = "practice"
    path = "practice/"
    name = "Practice"
    description = "Play on from any 2048 position, with hints and undo and nothing at stake."
    form_class = PracticeForm
    page_template = "play/practice.html"
    board_template = "play/_practice_board.html"
    empty_view = "game.guides.views.choose_position"
    offers_hints = True

    def clean(self, data: Mapping[str, Any]) -> Fields:
        try:
            return super().clean(tidied(data))
        except (BadInputError, MisnamedError) as error:
            # The page for choosing a position shows it again in its box, to be mended.
            raise NothingToPlayError(str(error)) from None

    def find(self, save: Save, fields: Fields) -> SavedGame:
        saved = self.saved(save)
        if not fields["board"]:
            if not saved:
                raise NothingToPlayError("board: Name a position, since no practice game is saved.")
            return saved
        if saved and _is_linked(saved, fields) and not _starts_over(saved, fields):
            return saved
        # A turn that the saved game never had, so that no tab left open on it can move here.
        turn = saved.game.turn + 1 if saved and fields["fresh"] else 0
        return SavedGame.deal(opening_at(fields["board"], fields["edition"]), turn)

    def could_deal(self, saved: SavedGame) -> bool:
        return saved.opening.position is not None

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        is_fresh = saved.game.turn and not saved.game.started
        return _position_fields(saved) | ({"fresh": "1"} if is_fresh else {})

    def context(self, save: Save, fields: Fields, saved: SavedGame) -> dict[str, object]:
        stored = self.saved(save)
        replaces = bool(stored and stored.game.started and not saved.game.started)
        was_replaced = replaces and fields["turn"] and not fields["fresh"]
        context: dict[str, object] = {
            "saved": saved,
            "position_link": self.link(SavedGame.deal(saved.opening)),
            "replaces_a_game": replaces,
            "was_replaced": was_replaced,
        }
        # The usual notice would call this the saved board.
        return context | {"notices": ()} if was_replaced else context


def opening_at(position: Board, edition: Edition) -> Opening:
    # Seeded by the position, so that everybody who follows a link meets the same tiles.
    return Opening(edition.key, seed_from(f"practice:{position}"), position.size, position)


def _position_fields(saved: SavedGame) -> dict[str, str]:
    return {"board": str(saved.opening.position), "edition": saved.edition.key}


def _is_linked(saved: SavedGame, fields: Fields) -> bool:
    """By the edition shown, so that a game whose own has been turned off plays on."""
    return (saved.opening.position, saved.edition) == (fields["board"], fields["edition"])


def _starts_over(saved: SavedGame, fields: Fields) -> bool:
    """Not for a page whose start has been played since, in another tab or by a lost reply."""
    is_up_to_date = fields["turn"] in (None, saved.game.turn + 1)
    return bool(fields["fresh"] and saved.game.started and is_up_to_date)
