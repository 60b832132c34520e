"""The fields of a request to any game, checked before anything else sees it."""

from django import forms

from game.coach.home import HOMES
from game.coach.plan import HABITS
from game.domain.board import Direction
from game.domain.chance import SEED_LIMIT
from game.domain.rules import SIZES

LONGEST_BATCH = 32
DEEPEST_LOOK = 4
DIRECTION_OF = {direction.value: direction for direction in Direction}


class FlagField(forms.BooleanField):
    # A checkbox's widget would read "0" as true.
    widget = forms.HiddenInput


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


class GameForm(forms.Form):
    # The tag of the save that the page was shown.
    save = forms.CharField(required=False)

    # The rest are internal: only our own pages and scripts send them.
    # From a page that was dealt before there was a save, as in a frame. The save begins with it.
    first_seed = forms.IntegerField(min_value=0, max_value=SEED_LIMIT, required=False)
    # The turn at which the player was shown a hint. The next change counts it.
    hinted = forms.IntegerField(min_value=0, required=False)
    # How many moves deep the reply's look-ahead goes.
    ahead = forms.IntegerField(min_value=0, max_value=DEEPEST_LOOK, required=False)
    # Keys that wait in the shim. They are not played, but the look-ahead follows them first.
    queued = MovesField(required=False)
    # Asks for the parts round the board as out-of-band swaps.
    part = FlagField(required=False)


class TurnForm(GameForm):
    turn = forms.IntegerField(min_value=0)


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
    confirmed = FlagField(required=False)


class NumbersForm(GameForm):
    show = forms.ChoiceField(
        choices=[("1", "on"), ("0", "off")], error_messages={"invalid_choice": "Send 1 or 0."}
    )


class CoachForm(GameForm):
    habit = forms.ChoiceField(
        choices=[(habit, habit) for habit in HABITS],
        required=False,
        error_messages={"invalid_choice": f"Choose one of {', '.join(HABITS)}."},
    )
    home = forms.IntegerField(min_value=0, max_value=len(HOMES) - 1, required=False)

    def clean_habit(self) -> str:
        if "habit" not in self.data:
            raise forms.ValidationError("Send a habit, or an empty one to turn the coach off.")
        return str(self.cleaned_data["habit"])


class CoachedGameForm(CoachForm):
    # The turn of a game under way that the player has agreed to clear.
    clears = forms.IntegerField(min_value=0, required=False)

    def clean_habit(self) -> str:
        if not self.cleaned_data["habit"]:
            raise forms.ValidationError(self.fields["habit"].error_messages["invalid_choice"])
        return super().clean_habit()


ACTION_FIELDS = {"csrfmiddlewaretoken"}.union(
    *(form.base_fields for form in (UndoForm, MoveForm, NewGameForm, NumbersForm))
)
