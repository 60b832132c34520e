"""The fields of a practice link. People type and paste these, so much is forgiven."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import reduce
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.domain.board import Board
from game.domain.notation import PositionError
from game.domain.pasted import Names, linked_edition, read_position, read_squares
from game.domain.rules import WINNING_TILE
from game.editions import EDITIONS, FIRST, Edition
from game.editions.built_in import CLASSIC
from game.play.forms import FlagField
from game.play.modes.position_editor import SIDES, Grid
from game.words import position_problem, translated

NINE_VALUES = re.compile(r"(?:\d+[,;/\s\[\]]+){8}\d")


class MisnamedError(ValueError):
    """The link has a field by a wrong name, and would otherwise show something else."""

    def __init__(self, name: str, meant: str, position: str) -> None:
        # Translators: wrong and right are parts of a web address.
        problem = gettext("This link says “%(wrong)s” where it should say “%(right)s”.")
        super().__init__(problem % {"wrong": name[:20], "right": f"{meant}="})
        self.position = position


class EditionField(forms.Field):
    def to_python(self, value: str | None) -> Edition:
        # A link may come from a site that offers other editions.
        return EDITIONS.get((value or "").lower().strip("/, ") or CLASSIC.key, FIRST)


class PracticeForm(forms.Form):
    edition = EditionField()
    board = forms.Field(required=False)
    # Start from the position, even if a game from it is saved.
    fresh = FlagField(required=False)
    # With no position: show the list of lessons, even if a game is saved.
    list = FlagField(required=False)
    # Sent by a page that is already open.
    turn = forms.IntegerField(min_value=0, required=False)

    def clean_board(self) -> Board | None:
        text, names = self.cleaned_data["board"], _names(self.cleaned_data["edition"])
        try:
            return None if text is None else read_position(text, names)
        except PositionError as error:
            raise forms.ValidationError(position_problem(error)) from None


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
    # The box sends its own page's edition, but a link that is pasted into it names another.
    edition = linked_edition(fields.get("board", ""))
    return fields | {"edition": edition} if edition else fields


@require_safe
@never_cache
def read_box(request: HttpRequest) -> HttpResponse:
    """What the text in the box means, for the grid beside it. Half a board is no error yet.

    This is /practice/read/, which is internal. The reply has the position in `data-squares`, or
    the problem as its text. With `part`, it is the grid as out-of-band swaps.
    """
    text = request.GET.get("board", "")
    names = _names(EditionField().clean(request.GET.get("edition")))
    if request.GET.get("part") == "1":
        response = render(request, "play/practice/_edited.html", _edited(request.GET, names))
    else:
        response = render(request, "play/practice/_reading.html", _reading(text, names))
    response["Cupcakes-Reply"] = "position"
    response["X-Robots-Tag"] = "noindex"
    return response


def _reading(text: str, names: Names) -> dict[str, object]:
    try:
        return {"squares": read_squares(text, names), "linked_edition": linked_edition(text)}
    except PositionError as error:
        return {"problem": position_problem(error)}


def _edited(fields: QueryDict, names: Names) -> dict[str, object]:
    """The grid after each `change`, in the pictures of the edition `palette`."""
    text, changes = fields.get("board", ""), fields.getlist("change")
    side = SIDES.get(fields.get("size", ""), FIRST.rules.size)
    try:
        board = read_squares(text, names) if text.strip() else Board.empty(side)
    except PositionError as error:
        return {"side": side, "problem": position_problem(error) if changes else ""}
    palette = translated(EditionField().clean(fields.get("palette")))
    grid = reduce(Grid.after, changes, Grid(board, palette))
    return {
        "grid": grid,
        "side": grid.board.size,
        "problem": grid.problem,
        "linked_edition": linked_edition(text),
    }


def _names(shown: Edition) -> Iterator[tuple[str, int]]:
    """Every edition's, in the player's language and in English. A Gold Cupcake has no one value."""
    for edition in (shown, *EDITIONS.values()):
        for tile in (*translated(edition).ladder, *edition.ladder):
            if tile.value <= WINNING_TILE:
                yield tile.name, tile.value
