"""A game from start to finish: its opening and its moves, from which all the rest follows."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.domain.board import Board, Direction
from game.domain.game import Game, Snapshot, Win, play, set_up, undo
from game.domain.opening import Opening
from game.domain.rules import Rules

LETTERS = "".join(Direction)
AS_DIGITS = str.maketrans(LETTERS, "0123")
MOVES_IN_A_BYTE = 4
LETTERS_OF_BYTE = ["".join(letters) for letters in product(LETTERS, repeat=MOVES_IN_A_BYTE)]
USUAL_RULES = Rules()


class IllegalMoveError(ValueError):
    """A recording has a move that changes nothing, so no game went that way."""

    def __init__(self, number: int) -> None:
        super().__init__(f"move {number} is not possible")
        self.number = number


class Checkpoint(NamedTuple):
    """A board part of the way through a game. Its top tile says whether the win is past."""

    board: Board
    score: int
    moves: int

    @classmethod
    def of(cls, game: Game) -> "Checkpoint":
        return cls(game.board, game.score, game.moves)


class Recording(NamedTuple):
    opening: Opening
    # One of U, D, L and R for each move. Moves that were undone are not among them.
    letters: str = ""
    # Where the letters start, if the first moves are lost.
    start: Checkpoint | None = None

    @property
    def directions(self) -> list[Direction]:
        return [Direction(letter) for letter in self.letters]

    def first_game(self, rules: Rules = USUAL_RULES) -> Game:
        if not self.start:
            return self.opening.deal(rules)
        board, score, moves = self.start
        return set_up(rules, self.opening.seed, board)._replace(score=score, moves=moves)

    def without_first(self, moves: int) -> "Recording":
        """The same game, starting from the board after that many of these moves."""
        [game] = deque(replay(self._replace(letters=self.letters[:moves])), maxlen=1)
        return Recording(self.opening, self.letters[moves:], Checkpoint.of(game))


def replay(recording: Recording, rules: Rules = USUAL_RULES) -> Iterator[Game]:
    """The game at its start and after each move. It shows the win, and goes on through it."""
    game = recording.first_game(rules)
    yield game
    for direction in recording.directions:
        if game.win is Win.SHOWING:
            game = game._replace(win=Win.PAST)
        outcome = play(game, [direction])
        if not outcome.moves:
            raise IllegalMoveError(game.moves + 1)
        game = outcome.game
        yield game


def recording_of(opening: Opening, game: Game) -> Recording:
    """As much of a game's recording as its undo history tells."""
    letters = ""
    while move := (back := undo(game)).undone:
        game, letters = back.game, move.direction + letters
    start = Checkpoint.of(game)
    is_whole = start == Checkpoint.of(opening.deal(game.rules))
    return Recording(opening, letters, None if is_whole else start)


def undo_history(start: Checkpoint, letters: str, seed: int) -> tuple[Snapshot, ...]:
    """The board and score before each of these moves."""
    board, score, moves = start
    snapshots = []
    for made, letter in enumerate(letters, start=moves):
        snapshots.append(Snapshot(board, score))
        board, points = _step(board, letter, seed, made)
        score += points
    return tuple(snapshots)


# A request to plain 2048 replays 30 moves for Undo, and the one before replayed 29 of them.
@lru_cache(maxsize=4096)
def _step(board: Board, letter: str, seed: int, moves: int) -> tuple[Board, int]:
    game = play(Game(USUAL_RULES, seed, board, moves=moves), [Direction(letter)]).game
    return game.board, game.score


def pack_moves(letters: str) -> bytes:
    """Two bits a move, the first in the highest bits. Zeros fill the last byte."""
    length = -(-len(letters) // MOVES_IN_A_BYTE)
    digits = letters.translate(AS_DIGITS).ljust(length * MOVES_IN_A_BYTE, "0")
    return int(digits or "0", len(LETTERS)).to_bytes(length)


def unpack_moves(packed: bytes, count: int) -> str:
    """Raises ValueError unless the bytes are just what `pack_moves` makes of that many."""
    letters = "".join([LETTERS_OF_BYTE[byte] for byte in packed])
    if not 0 <= len(letters) - count < MOVES_IN_A_BYTE or letters[count:].strip(LETTERS[0]):
        raise ValueError(f"these are not {count} moves")
    return letters[:count]
