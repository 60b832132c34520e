"""Practice: any position from a link, played apart from every other game and record."""

from collections.abc import Mapping
from typing import Any

from game.domain.board import Board
from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.editions import Edition
from game.play.modes.mode import Mode, NothingToPlayError
from game.play.modes.practice_form import MisnamedError, PracticeForm, tidied
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from game.web import Fields, RefusalError, checked

CHOOSING = "play/practice/choose.html"
NO_POSITION = "board: Name a position, since no practice game is saved."


class Practice(Mode):
    key = "practice"
    name = "Practice"
    description = "Play on from any 2048 position, with hints and undo and nothing at stake."
    form_class = PracticeForm
    page_template = "play/practice/page.html"
    board_template = "play/practice/_board.html"
    offers_hints = True

    def clean(self, data: Mapping[str, Any]) -> Fields:
        """A wrong link comes back in the box of the page for choosing, to be mended."""
        try:
            form = PracticeForm(tidied(data))
            return checked(form)
        except MisnamedError as error:
            problem, box = str(error), {"typed": error.position}
        except RefusalError as error:
            problem = str(error)
            box = {
                "typed": form.data.get("board", ""),
                "edition": form.cleaned_data["edition"],
                "problem": problem.removeprefix("board: "),
            }
        raise RefusalError(problem, page=CHOOSING, context={"title": self.title, **box})

    def find(self, save: Save, fields: Fields) -> SavedGame:
        saved = self.saved(save)
        if not fields["board"]:
            if not saved:
                head = {
                    "title": self.title,
                    "description": self.description,
                    "canonical": self.address,
                }
                raise NothingToPlayError(NO_POSITION, page=CHOOSING, context=head)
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
        return {
            "position_link": self.link(SavedGame.deal(saved.opening)),
            "replaces_a_game": replaces,
            "was_replaced": was_replaced,
        }


def opening_at(position: Board, edition: Edition) -> Opening:
    # Seeded by the position, so that everybody who follows a link meets the same tiles.
    return Opening(edition.key, seed_from(f"practice:{position}"), position.size, position)


def _position_fields(saved: SavedGame) -> dict[str, str]:
    return {"board": str(saved.opening.position), "edition": saved.edition.key}


def _is_linked(saved: SavedGame, fields: Fields) -> bool:
    """By the edition shown, so that a game whose own has been turned off plays on."""
    return (saved.opening.position, saved.edition) == (fields["board"], fields["edition"])


def _starts_over(saved: SavedGame, fields: Fields) -> bool:
    """A second tab, or a resent first move, still says `fresh` and must not restart the game."""
    is_up_to_date = fields["turn"] in (None, saved.game.turn + 1)
    return bool(fields["fresh"] and saved.game.started and is_up_to_date)
