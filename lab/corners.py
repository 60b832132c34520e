"""Measures how often a hint pulls the top tile out of its corner when it could have stayed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.coach.choice import CORNER_MARGIN, held_corners, keeps_corner
from game.coach.packed import pack
from game.domain.board import Board, Direction
from lab import players, twin
from lab.arguments import count, new_parser
from lab.games import steps


def observations(board: Board, hint: Direction) -> Iterator[str]:
    """Each one narrows down the one before."""
    yield "hints"
    if not held_corners(board):
        return
    yield "with the top tile in a corner"
    if keeps_corner(board, hint):
        return
    yield "that pull it out"
    ratings = twin.rate_moves(pack(board))
    keeping = [rating for move, rating in ratings.items() if keeps_corner(board, move)]
    if not keeping:
        return
    yield "although another move keeps it there"
    shortfall = max(ratings.values()) - max(keeping)
    if shortfall <= 4 * CORNER_MARGIN:
        yield f"and is within {4 * CORNER_MARGIN:,} points of the best"
    if shortfall <= CORNER_MARGIN:
        yield f"and is within {CORNER_MARGIN:,} points of the best"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = new_parser("lab.corners", __doc__)
    parser.add_argument("--games", type=count, default=50, help="games that follow the hint")
    tally: Counter[str] = Counter()
    for seed in range(1, parser.parse_args(arguments).games + 1):
        for step in steps(players.coach, seed):
            tally.update(observations(step.board, step.direction))
    for words, times in tally.items():
        print(f"{times:>9,} {words}")


if __name__ == "__main__":
    main()
