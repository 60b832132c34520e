import pytest
from django import forms

from game.web import RefusalError, checked


class Pair(forms.Form):
    first = forms.IntegerField()

    def clean(self):
        raise forms.ValidationError("These don't go together.")


@pytest.mark.parametrize(
    ("first", "problem"), [("x", "first: Enter a whole number."), ("1", "These don't go together.")]
)
def test_a_form_is_checked_field_by_field_and_as_a_whole(first, problem):
    with pytest.raises(RefusalError) as refusal:
        checked(Pair({"first": first}))
    assert str(refusal.value) == problem
