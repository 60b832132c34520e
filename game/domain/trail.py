"""The moves behind a game's board. They serve both its recording and Undo."""

from functools import lru_cache
from typing import NamedTuple

from game.domain.board import Board, Direction
from game.domain.game import Game, Outcome, Snapshot, play
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording, recording_of, replay
from game.domain.rules import Rules


class Trail(NamedTuple):
    recording: Recording
    # As far back as Undo goes.
    undo_limit: Checkpoint

    @classmethod
    def of(cls, opening: Opening, game: Game) -> "Trail":
        """From a game's own undo history."""
        recording = recording_of(opening, game)
        return cls(recording, Checkpoint.of(recording.first_game()))

    @property
    def undo_steps(self) -> int:
        return len(self.recording.letters) - self.spare_moves

    @property
    def spare_moves(self) -> int:
        """How many moves lie further back than Undo reaches, and so could be dropped."""
        start = self.recording.start
        return self.undo_limit.moves - (start.moves if start else 0)

    def history(self) -> tuple[Snapshot, ...]:
        """What Undo goes back to, the newest last."""
        (board, score, moves), seed = self.undo_limit, self.recording.opening.seed
        snapshots = []
        for made, letter in enumerate(self.recording.letters[self.spare_moves :], start=moves):
            snapshots.append(Snapshot(board, score))
            board, points = _step(board, letter, seed, made)
            score += points
        return tuple(snapshots)

    def after(self, outcome: Outcome) -> "Trail":
        """Follows an action to the game that it led to."""
        game, made = outcome.game, "".join([move.direction for move in outcome.moves])
        letters = self.recording.letters + made
        steps = game.moves - self.undo_limit.moves
        recording = self.recording._replace(letters=letters[: self.spare_moves + steps])
        trail, depth = Trail(recording, self.undo_limit), game.rules.undo_depth
        if not made or steps <= depth:
            return trail
        if 0 < depth <= len(made):
            return Trail(recording, Checkpoint(*game.history[-depth], game.moves - depth))
        return Trail(recording, _checkpoint(trail._undoable(), steps - depth))

    def without_first(self, moves: int) -> "Trail":
        """Its recording starts that much later, but never later than Undo reaches."""
        if not self.spare_moves:
            return self
        if moves >= self.spare_moves:
            return Trail(self._undoable(), self.undo_limit)
        opening, letters, _ = self.recording
        later = Recording(opening, letters[moves:], _checkpoint(self.recording, moves))
        return Trail(later, self.undo_limit)

    def _undoable(self) -> Recording:
        return Recording(
            self.recording.opening, self.recording.letters[self.spare_moves :], self.undo_limit
        )


def _checkpoint(recording: Recording, moves: int) -> Checkpoint:
    *_, game = replay(recording._replace(letters=recording.letters[:moves]))
    return Checkpoint.of(game)


# A request to plain 2048 replays 30 moves for Undo, and the one before replayed 29 of them.
@lru_cache(maxsize=4096)
def _step(board: Board, letter: str, seed: int, moves: int) -> tuple[Board, int]:
    game = play(Game(Rules(), seed, board, moves=moves), [Direction(letter)]).game
    return game.board, game.score
