"""Measures how often a hint pulls the top tile out of its corner when it could have stayed."""

from collections import Counter
from collections.abc import Sequence

from game.coach.choice import held_corners, keeps_corner, margin
from game.coach.packed import pack
from game.domain.board import Board, Direction
from lab import compiled_search, players
from lab.arguments import count, new_parser
from lab.games import steps

# Each one narrows down the one before.
CASES = (
    "hints",
    "with the top tile in a corner",
    "that pull it out",
    "although another move keeps it there",
    "and is within twice the margin of the best",
    "and is within the margin",
)


def cases_of(board: Board, hint: Direction) -> Sequence[str]:
    if not held_corners(board):
        return CASES[:1]
    if keeps_corner(board, hint):
        return CASES[:2]
    ratings = compiled_search.rate_moves(pack(board))
    keeping = [rating for move, rating in ratings.items() if keeps_corner(board, move)]
    if not keeping:
        return CASES[:3]
    shortfall = max(ratings.values()) - max(keeping)
    return CASES[: 4 + (shortfall <= 2 * margin(board)) + (shortfall <= margin(board))]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = new_parser("lab.corners", __doc__)
    parser.add_argument("--games", type=count, default=50, help="games that follow the hint")
    tally: Counter[str] = Counter()
    for seed in range(1, parser.parse_args(arguments).games + 1):
        for step in steps(players.coach, seed):
            tally.update(cases_of(step.board, step.direction))
    for case in CASES:
        print(f"{tally[case]:>9,} {case}")


if __name__ == "__main__":
    main()
