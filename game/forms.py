"""Every field that a game request may carry, checked before anything else sees it."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from game.domain.board import Board, Direction
from game.domain.notation import PositionError, parse_board
from game.domain.rules import SIZES
from game.editions import CLASSIC, EDITIONS, Edition

LONGEST_BATCH = 32
DEEPEST_LOOK = 4
DIRECTION_OF = {direction.value: direction for direction in Direction}


class BadInputError(ValueError):
    """The request is refused. The message names the field and the cause."""


def valid(form: type[forms.Form], data: Mapping[str, Any]) -> dict[str, Any]:
    """Asks the fields directly: bound forms, which copy every field, add 25% to a move."""
    cleaned = {}
    for name, field in form.base_fields.items():
        try:
            cleaned[name] = field.clean(data.get(name))
        except forms.ValidationError as error:
            raise BadInputError(f"{name}: {error.messages[0]}") from None
    return cleaned


class MovesField(forms.Field):
    def to_python(self, value: str | None) -> list[Direction]:
        if not value and not self.required:
            return []
        if not value or len(value) > LONGEST_BATCH:
            raise forms.ValidationError(f"Send 1 to {LONGEST_BATCH} of the letters U, D, L and R.")
        try:
            return [DIRECTION_OF[letter] for letter in value]
        except KeyError as unknown:
            raise forms.ValidationError(f"{unknown} is none of U, D, L and R.") from None


class DayField(forms.DateField):
    input_formats = ("%Y-%m-%d",)
    default_validators = [
        MinValueValidator(date(2000, 1, 1)),
        MaxValueValidator(date(2999, 12, 31)),
    ]


class PositionField(forms.Field):
    def to_python(self, value: str | None) -> Board | None:
        try:
            return None if value is None else parse_board(value)
        except PositionError as error:
            raise forms.ValidationError(str(error)) from None


class EditionField(forms.Field):
    def to_python(self, value: str | None) -> Edition:
        key = (value or "").lower().strip("/, ") or CLASSIC.key
        if key not in EDITIONS:
            raise forms.ValidationError(f"Choose one of {', '.join(EDITIONS)}.")
        return EDITIONS[key]


class LookAheadForm(forms.Form):
    ahead = forms.IntegerField(min_value=0, max_value=DEEPEST_LOOK, required=False)
    queued = MovesField(required=False)


class TurnForm(forms.Form):
    turn = forms.IntegerField(min_value=0)
    save = forms.CharField(required=False)


class UndoForm(TurnForm):
    steps = forms.IntegerField(min_value=1, max_value=LONGEST_BATCH, required=False)


class MoveForm(TurnForm):
    moves = MovesField()


class NewGameForm(TurnForm):
    size = forms.TypedChoiceField(
        choices=[(size, size) for size in SIZES],
        coerce=int,
        required=False,
        empty_value=None,
        error_messages={"invalid_choice": f"Choose a size from {SIZES[0]} to {SIZES[-1]}."},
    )
    confirmed = forms.BooleanField(required=False)


class NumbersForm(forms.Form):
    show = forms.ChoiceField(
        choices=[("1", "on"), ("0", "off")], error_messages={"invalid_choice": "Send 1 or 0."}
    )


class DailyForm(forms.Form):
    # The date of the board on the player's screen, which after midnight is no longer today.
    day = DayField(required=False)
    today = DayField(required=False)


class PracticeForm(forms.Form):
    board = PositionField(required=False)
    edition = EditionField()
