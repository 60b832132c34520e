"""A game, with all that the save keeps beside it."""

from typing import NamedTuple

from game.domain.game import Game, Outcome, Win
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording, recording_of
from game.domain.records import Result
from game.domain.rules import Rules
from game.editions import EDITIONS, FIRST, Edition, Tile
from game.words import translated

LONGEST_WORD = 40


def edition_of(opening: Opening) -> Edition:
    """Whose pictures a game wears. The first edition lends its own, but never its rules."""
    return EDITIONS.get(opening.edition) or FIRST


def rules_of(opening: Opening) -> Rules:
    edition = EDITIONS.get(opening.edition)
    return (edition.rules if edition else Rules()).resized(opening.size)


class SavedGame(NamedTuple):
    game: Game
    # The cookie holds these moves, and not the boards of `game.history`, which follow from them.
    recording: Recording
    # What somebody else made of the same opening.
    rival: Result | None = None
    undos: int = 0
    hints: int = 0
    # The mark of its listing among the results, once it has ended.
    mark: int | None = None
    # A challenge's: the player's own best try at this deal, and the word that dealt it.
    best_try: Result | None = None
    word: str = ""

    @classmethod
    def deal(cls, opening: Opening, turn: int = 0, rival: Result | None = None) -> "SavedGame":
        game = opening.deal(rules_of(opening), turn)
        return cls(game, Recording(opening), rival)

    @classmethod
    def of(cls, opening: Opening, game: Game) -> "SavedGame":
        """A game whose recording is known only as far back as its undo history."""
        return cls(game, recording_of(opening, game))

    @property
    def opening(self) -> Opening:
        return self.recording.opening

    @property
    def edition(self) -> Edition:
        return edition_of(self.opening)

    @property
    def tiles(self) -> list[Tile | None]:
        """One for each square, in the player's language."""
        edition = translated(self.edition)
        return [edition.tile(value) if value else None for value in self.game.board.cells]

    @property
    def undo_steps(self) -> int:
        return len(self.game.history)

    @property
    def undo_limit(self) -> Checkpoint:
        """The oldest board that Undo reaches."""
        game = self.game
        board, score = game.history[0] if game.history else (game.board, game.score)
        return Checkpoint(board, score, game.moves - self.undo_steps)

    @property
    def spare_moves(self) -> int:
        """How many recorded moves lie further back than Undo reaches, and so could be dropped."""
        return len(self.recording.letters) - self.undo_steps

    @property
    def is_played(self) -> bool:
        """Whether the player would lose anything with it."""
        return self.game.started or self.best_try is not None

    @property
    def is_unfinished_win(self) -> bool:
        """A win that was undone counts too, unless the game is listed with it already."""
        is_unlisted = self.game.win is not Win.AHEAD and self.mark is None
        return self.game.is_under_way and (self.game.has_prize or is_unlisted)

    def is_same_as(self, other: "SavedGame") -> bool:
        """Whether both are one deal at one board. Either may have lost its first moves."""
        is_same_board = Checkpoint.of(self.game) == Checkpoint.of(other.game)
        return self.opening == other.opening and is_same_board

    def after(self, outcome: Outcome) -> "SavedGame":
        undone = max(self.game.moves - outcome.game.moves, 0)
        letters = self.recording.letters + "".join([move.direction for move in outcome.moves])
        return self._replace(
            game=outcome.game,
            recording=self.recording._replace(letters=letters[: len(letters) - undone]),
            undos=self.undos + undone,
        )

    def without_first(self, moves: int) -> "SavedGame":
        """Its recording starts that much later, but never later than Undo reaches."""
        if not self.spare_moves:
            return self
        if moves < self.spare_moves:
            return self._replace(recording=self.recording.without_first(moves))
        letters = self.recording.letters[self.spare_moves :]
        return self._replace(recording=Recording(self.opening, letters, self.undo_limit))
