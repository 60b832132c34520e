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
DIRECTION_OF = {direction.value: direction for direction in Direction}


class BadInputError(ValueError):
    """The request is refused. The message names the field and the cause."""


def valid(form_class: type[forms.Form], data: Mapping[str, Any]) -> dict[str, Any]:
    form = form_class(data)
    if not form.is_valid():
        raise BadInputError(
            " ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items())
        )
    return form.cleaned_data


class MovesField(forms.Field):
    def to_python(self, value: str | None) -> list[Direction]:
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


class TurnForm(forms.Form):
    turn = forms.IntegerField(min_value=0)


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
    board = forms.CharField(required=False)
    edition = forms.CharField(required=False)

    def __init__(self, data: Mapping[str, Any]) -> None:
        # People type these links, so even the names may come in any case.
        super().__init__({name.strip().lower(): data[name] for name in data})

    def clean_board(self) -> Board | None:
        if "board" not in self.data:
            return None
        try:
            return parse_board(self.cleaned_data["board"])
        except PositionError as error:
            raise forms.ValidationError(str(error)) from None

    def clean_edition(self) -> Edition:
        key = self.cleaned_data["edition"].lower().rstrip("/, ") or CLASSIC.key
        if key not in EDITIONS:
            raise forms.ValidationError(f"Choose one of {', '.join(EDITIONS)}.")
        return EDITIONS[key]
