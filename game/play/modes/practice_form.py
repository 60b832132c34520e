"""The fields of a practice link. People type and paste these, so much is forgiven."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from django import forms

from game.domain.board import Board
from game.domain.notation import PositionError
from game.domain.pasted import read_position
from game.editions import CLASSIC, EDITIONS, FIRST, Edition
from game.play.forms import FlagField

NINE_VALUES = re.compile(r"(?:\d+[,;/\s\[\]]+){8}\d")


class MisnamedError(ValueError):
    """The link has a field by a wrong name, and would otherwise show something else."""

    def __init__(self, name: str, meant: str, position: str) -> None:
        super().__init__(f"This link says “{name[:20]}” where it should say “{meant}=”.")
        self.position = position


class PositionField(forms.Field):
    def to_python(self, value: str | None) -> Board | None:
        try:
            return None if value is None else read_position(value)
        except PositionError as error:
            raise forms.ValidationError(str(error)) from None


class EditionField(forms.Field):
    def to_python(self, value: str | None) -> Edition:
        # A link may come from a site that offers other editions.
        return EDITIONS.get((value or "").lower().strip("/, ") or CLASSIC.key, FIRST)


class PracticeForm(forms.Form):
    board = PositionField(required=False)
    edition = EditionField()
    # Start from the position, even if a game from it is saved.
    fresh = FlagField(required=False)
    # Sent by a page that is already open.
    turn = forms.IntegerField(min_value=0, required=False)


def tidied(data: Mapping[str, Any]) -> dict[str, Any]:
    """The fields by their names in lower case. Raises MisnamedError."""
    fields = {name.strip().lower(): data[name] for name in data}
    missing = [name for name in ("board", "edition") if name not in fields]
    for name, value in fields.items() if missing else ():
        meant = get_close_matches(name, missing, 1, cutoff=0.75)
        if not meant and "board" in missing and NINE_VALUES.search(f"{name} {value}"):
            meant = ["board"]
        if meant:
            position = (value or name.rpartition("=")[2]) if meant == ["board"] else ""
            raise MisnamedError(name, meant[0], fields.get("board", position))
    return fields
