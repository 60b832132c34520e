"""Practice: any position from a link, played apart from every other game and record."""

from collections.abc import Mapping
from typing import Any

from django import forms

from game.domain.board import Board
from game.domain.chance import seed_from
from game.domain.notation import PositionError, parse_board
from game.domain.opening import Opening
from game.editions import EDITIONS, Edition
from game.modes.mode import Fields, Mode, NothingToPlayError
from game.saves.save import Save
from game.saves.saved_game import SavedGame, first_edition


class PositionField(forms.Field):
    def to_python(self, value: str | None) -> Board | None:
        try:
            return None if value is None else parse_board(value)
        except PositionError as error:
            raise forms.ValidationError(str(error)) from None


class EditionField(forms.Field):
    def to_python(self, value: str | None) -> Edition:
        key = (value or "").lower().strip("/, ") or first_edition().key
        if key not in EDITIONS:
            raise forms.ValidationError(f"Choose one of {', '.join(EDITIONS)}.")
        return EDITIONS[key]


class PracticeForm(forms.Form):
    board = PositionField(required=False)
    edition = EditionField()


class Practice(Mode):
    key = "practice"
    path = "practice/"
    name = "Practice"
    title = "Practice · 2048 Cupcakes"
    description = "Play on from any 2048 position, with hints and undo and nothing at stake."
    form_class = PracticeForm
    page_template = "play/practice.html"
    empty_view = "game.guides.views.practice_examples"
    offers_hints = True

    def clean(self, data: Mapping[str, Any]) -> Fields:
        # People type these links, so even the names may come in any case.
        return super().clean({name.strip().lower(): data[name] for name in data})

    def find(self, save: Save, fields: Fields) -> SavedGame:
        saved = self.saved(save)
        if fields["board"]:
            opening = opening_at(fields["board"], fields["edition"])
            return saved if saved and saved.opening == opening else SavedGame.deal(opening)
        if not saved:
            raise NothingToPlayError("board: Name a position, since no practice game is saved.")
        return saved

    def could_deal(self, saved: SavedGame) -> bool:
        return saved.opening.position is not None

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        return {"board": str(saved.opening.position), "edition": saved.edition.key}


def opening_at(position: Board, edition: Edition) -> Opening:
    # Seeded by the position, so that everybody who follows a link meets the same tiles.
    return Opening(edition.key, seed_from(f"practice:{position}"), position.size, position)
