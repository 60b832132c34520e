"""Whole games by the real rules, and what they add up to."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, median
from typing import NamedTuple, TypedDict

from game.domain.board import Board, Direction, is_stuck, slide
from game.domain.chance import new_tile
from game.domain.game import OPENING_TILES, deal
from game.domain.rules import Rules
from lab.players import Player, Situation

MILESTONES = (256, 512, 1024, 2048, 4096, 8192)
SCORES_KEPT = 3


class Step(NamedTuple):
    board: Board
    direction: Direction
    points: int
    after: Board


class Result(NamedTuple):
    score: int
    top_tile: int


class Summary(TypedDict):
    games: int
    median_score: int
    mean_score: int
    reached: dict[str, float]
    # Playing these games again shows whether the player has changed since it was measured.
    first_scores: list[int]


def steps(player: Player, seed: int) -> Iterator[Step]:
    """The game that the site deals for this seed, played to the end without Undo."""
    board, direction, dice = deal(Rules(), seed).board, None, Random(seed)
    draw = OPENING_TILES
    while not is_stuck(board):
        direction = player(Situation(board, direction, dice))
        slid = slide(board, direction)
        if slid.board == board:
            raise ValueError(f"{direction.name} changes nothing on {board}.")
        after = slid.board.with_tile(*new_tile(slid.board, seed, draw))
        yield Step(board, direction, slid.points, after)
        board, draw = after, draw + 1


def play_out(player: Player, seed: int) -> Result:
    game = list(steps(player, seed))
    return Result(sum([step.points for step in game]), game[-1].after.top_tile)


def summarise(results: Sequence[Result]) -> Summary:
    scores = [result.score for result in results]
    return Summary(
        games=len(results),
        median_score=round(median(scores)),
        mean_score=round(mean(scores)),
        reached={str(tile): _share_reaching(tile, results) for tile in MILESTONES},
        first_scores=scores[:SCORES_KEPT],
    )


def _share_reaching(tile: int, results: Sequence[Result]) -> float:
    return round(mean([result.top_tile >= tile for result in results]), 4)
