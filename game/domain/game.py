"""A game and the actions on it. Each action returns the new game and what happened."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.domain.board import Board, Direction, Slide, is_stuck, slide
from game.domain.chance import NewTile, new_tile
from game.domain.rules import Rules

OPENING_TILES = 2


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    OVER = "over"


class Win(StrEnum):
    """Only ever moves forward, so the win message comes once in a game."""

    AHEAD = "ahead"
    SHOWING = "showing"
    PAST = "past"


class Snapshot(NamedTuple):
    board: Board
    score: int


class Game(NamedTuple):
    rules: Rules
    seed: int
    board: Board
    score: int = 0
    # How many moves led to this board. With the seed, it decides the next new tile.
    moves: int = 0
    # Goes up on every change, Undo included, so a request can name the board that it meant.
    turn: int = 0
    # What Undo goes back to, the newest last.
    history: tuple[Snapshot, ...] = ()
    win: Win = Win.AHEAD
    # Whether a move was ever made. Undo doesn't take that back.
    started: bool = False
    # Whether this game has set the best score.
    leading: bool = False

    @property
    def status(self) -> Status:
        if not any(self.board.cells):
            return Status.READY
        if is_stuck(self.board):
            return Status.OVER
        return Status.WON if self.win is Win.SHOWING else Status.PLAYING

    @property
    def is_under_way(self) -> bool:
        return self.started and self.status is not Status.OVER

    @property
    def has_prize(self) -> bool:
        return self.board.top_tile >= self.rules.winning_tile

    @property
    def has_score_to_lose(self) -> bool:
        return self.score > 0 and self.status is not Status.OVER


class Move(NamedTuple):
    before: Board
    direction: Direction
    slide: Slide
    new_tile: NewTile


class Outcome(NamedTuple):
    game: Game
    # The moves that were made, in order.
    moves: tuple[Move, ...] = ()
    # The move that was taken back.
    undone: Move | None = None
    kept_going: bool = False


def deal(rules: Rules, seed: int, turn: int = 0) -> Game:
    board = Board.empty(rules.size)
    for draw in range(OPENING_TILES):
        board = board.with_tile(*new_tile(board, seed, draw))
    return Game(rules, seed, board, turn=turn)


def set_up(rules: Rules, seed: int, board: Board, turn: int = 0) -> Game:
    """A game from a given position. A winning tile that is handed over is no win."""
    rules = rules.resized(board.size)
    win = Win.PAST if board.top_tile >= rules.winning_tile else Win.AHEAD
    return Game(rules, seed, board, turn=turn, win=win)


def play(game: Game, directions: Iterable[Direction]) -> Outcome:
    """Makes the moves in order, passing over those that change nothing, up to a win."""
    moves = []
    for direction in directions:
        if game.win is Win.SHOWING:
            break
        if move := _try_move(game, direction):
            game = _after(game, move)
            moves.append(move)
    return Outcome(game, tuple(moves))


def undo(game: Game, steps: int = 1) -> Outcome:
    """Goes back that many moves, or as far as the history does."""
    steps = min(steps, len(game.history))
    if not steps:
        return Outcome(game)
    board, score = game.history[-steps]
    earlier = _close_win(game)._replace(
        board=board,
        score=score,
        moves=game.moves - steps,
        turn=game.turn + steps,
        history=game.history[:-steps],
    )
    next_board = game.history[1 - steps].board if steps > 1 else game.board
    return Outcome(earlier, undone=_move_between(earlier, next_board))


def keep_going(game: Game) -> Outcome:
    if game.status is not Status.WON:
        return Outcome(game)
    return Outcome(_close_win(game)._replace(turn=game.turn + 1), kept_going=True)


def history_is_true(game: Game) -> bool:
    """Whether every undo step leads, by one move and its points, to the position after it."""
    while game.history:
        back = undo(game)
        if not back.undone or back.game.score + back.undone.slide.points != game.score:
            return False
        game = back.game
    return True


def _try_move(game: Game, direction: Direction) -> Move | None:
    slid = slide(game.board, direction)
    if slid.board == game.board:
        return None
    tile = new_tile(slid.board, game.seed, OPENING_TILES + game.moves)
    return Move(game.board, direction, slid, tile)


def _after(game: Game, move: Move) -> Game:
    rules = game.rules
    board = move.slide.board.with_tile(*move.new_tile)
    history = (*game.history, Snapshot(game.board, game.score))
    wins = game.win is Win.AHEAD and rules.winning_tile in board.cells
    return game._replace(
        board=board,
        score=game.score + move.slide.points,
        moves=game.moves + 1,
        turn=game.turn + 1,
        history=history[-rules.undo_depth :] if rules.undo_depth else (),
        win=Win.SHOWING if wins else game.win,
        started=True,
    )


def _close_win(game: Game) -> Game:
    return game._replace(win=Win.PAST) if game.win is Win.SHOWING else game


def _move_between(game: Game, later: Board) -> Move | None:
    for direction in Direction:
        move = _try_move(game, direction)
        if move and move.slide.board.with_tile(*move.new_tile) == later:
            return move
    return None
