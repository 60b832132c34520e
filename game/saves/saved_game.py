"""A game, with all that the save keeps beside it."""

from typing import NamedTuple

from game.coach.training import Tally
from game.domain.chance import seed_from
from game.domain.game import Game, Outcome, Status, Win
from game.domain.opening import Opening
from game.domain.past_games import MARKS, PastGame, Replay, deal_of
from game.domain.recording import Checkpoint, Recording, recording_of
from game.domain.records import Result
from game.domain.rules import Rules
from game.editions import EDITIONS, FIRST, Edition

LONGEST_WORD = 40
LONGEST_RETRY = 400
# In moves. A longer game's link would pass gunicorn's limit for a request line.
LONGEST_RECORDING = 10_000
# A recording is cut by at least this many moves at a time, since each cut takes a replay.
SMALLEST_CUT = 240
# Where the save keeps these three games. An edition's game is under the edition's key.
DAILY_KEY, CHALLENGE_KEY, PRACTICE_KEY = "daily", "challenge", "practice"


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
    # The mark of its entry among the past games, once it has ended.
    mark: int | None = None
    # Drawn at the first move, so that a restore knows two copies of one game. 0 in old formats.
    game_id: int = 0
    # The word that dealt a challenge.
    word: str = ""
    # For a second try in practice: the fields of its link, which hold its task and its way back.
    retry: str = ""
    # Of its coached moves. Until its first move, that of a game which was left for this one.
    tally: Tally | None = None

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

    def as_past(self, mode: str, now: int) -> PastGame:
        """Its entry in the list of past games, were it to stop here."""
        game, opening = self.game, self.opening
        game_id = self.game_id or deal_of(opening) % MARKS
        new_mark = seed_from(f"{game_id}:{game.board}:{game.score}") % MARKS
        return PastGame(
            mode=mode,
            edition=opening.edition,
            size=opening.size,
            result=Result.of(game),
            mark=new_mark if self.mark is None else self.mark,
            ended=now,
            game_id=game_id,
            has_ended=game.status is Status.OVER or self.mark is not None,
            is_won=game.win is not Win.AHEAD,
            is_from_position=opening.position is not None,
            deal=deal_of(opening) if mode == CHALLENGE_KEY else 0,
            word=self.word,
            replay=Replay(self.recording, game.board, self.rival),
        )

    def is_same_as(self, other: "SavedGame") -> bool:
        """Whether both are one deal at one board. Either may have lost its first moves."""
        is_same_board = Checkpoint.of(self.game) == Checkpoint.of(other.game)
        return self.opening == other.opening and is_same_board

    def after(self, outcome: Outcome) -> "SavedGame":
        undone = max(self.game.moves - outcome.game.moves, 0)
        letters = self.recording.letters + "".join([move.direction for move in outcome.moves])
        tally = self.tally
        if tally and undone:
            tally = tally.after_undo(undone)
        elif tally and outcome.kept_going:
            # Nobody wants to hear that the winning move was wrong.
            tally = tally._replace(broke="")
        saved = self._replace(
            game=outcome.game,
            tally=tally,
            recording=self.recording._replace(letters=letters[: len(letters) - undone]),
            undos=self.undos + undone,
        )
        excess = len(saved.recording.letters) - LONGEST_RECORDING
        return saved.without_first(excess + SMALLEST_CUT) if excess > 0 else saved

    def without_first(self, moves: int) -> "SavedGame":
        """Its recording starts that much later, but never later than Undo reaches."""
        if not self.spare_moves:
            return self
        if moves < self.spare_moves:
            return self._replace(recording=self.recording.without_first(moves))
        letters = self.recording.letters[self.spare_moves :]
        return self._replace(recording=Recording(self.opening, letters, self.undo_limit))
