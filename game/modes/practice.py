"""Practice: any position from a link, played apart from every other game and record."""

from game.domain.board import Board
from game.domain.chance import seed_from
from game.domain.game import set_up
from game.domain.notation import parse_board
from game.editions import EDITIONS, Edition
from game.forms import PracticeForm, valid
from game.modes.mode import Fields, Mode, NothingToPlayError, SavedGame
from game.saves.save import Save


class Practice(Mode):
    key = "practice"
    path = "practice/"
    name = "Practice"
    title = "Practice · 2048 Cupcakes"
    description = "Play on from any 2048 position, with hints and undo and nothing at stake."
    page_template = "play/practice.html"
    keeps_records = False

    def find(self, save: Save, fields: Fields) -> SavedGame:
        # People type these links, so even the names may come in any case.
        link = valid(PracticeForm, {name.strip().lower(): fields[name] for name in fields})
        saved = self.saved(save)
        if link["board"]:
            opening = _opening(link["edition"], link["board"], turn=0)
            return saved if saved and saved.origin == opening.origin else opening
        if not saved:
            raise NothingToPlayError
        return saved

    def deal(self, save: Save, fields: Fields, saved: SavedGame, size: int) -> SavedGame:
        return _opening(*_read_origin(saved.origin), turn=saved.game.turn + 1)

    def edition_of(self, origin: str) -> Edition:
        return _read_origin(origin)[0]

    def link_fields(self, saved: SavedGame) -> dict[str, str]:
        edition, board = saved.origin.split(" ")
        return {"board": board, "edition": edition}


def _opening(edition: Edition, board: Board, turn: int) -> SavedGame:
    # Seeded by the position, so that everybody who follows a link meets the same tiles.
    game = set_up(edition.rules, seed_from(f"practice:{board}"), board, turn)
    return SavedGame(edition, game, f"{edition.key} {board}")


def _read_origin(origin: str) -> tuple[Edition, Board]:
    key, _, text = origin.partition(" ")
    board = parse_board(text)
    if key not in EDITIONS or str(board) != text:
        raise ValueError("origin must be an edition and a position")
    return EDITIONS[key], board
