"""Positions for the coach's tests, and the eight ways to look at one."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from game.domain.board import Board, Direction, legal_directions, slide
from game.domain.game import deal, play
from game.domain.rules import Rules

CORNERS = (0, 3, 12, 15)
ROTATION = dict(zip(map(Direction, "URDL"), map(Direction, "RDLU"), strict=True))
MIRROR = dict(zip(map(Direction, "URDL"), map(Direction, "ULDR"), strict=True))


def boards(top_rank=13):
    """Playable boards. Few kinds of tile make for many merges, and many kinds for tight spots."""
    tiles = st.sampled_from([0, *(2**rank for rank in range(1, top_rank + 1))])
    palettes = st.lists(tiles, min_size=2, max_size=16)
    cells = palettes.flatmap(lambda palette: st.tuples(*[st.sampled_from(palette)] * 16))
    return cells.map(Board).filter(legal_directions)


@cache
def careless_positions():
    """Every position of ten games of random moves, from the deal to the last move."""
    positions = []
    for seed in range(10):
        game, dice = deal(Rules(), seed), Random(seed)
        while moves := legal_directions(game.board):
            positions.append(game.board)
            game = play(game, [dice.choice(moves)]).game
    return positions


def images(board):
    """Eight pairs: the board rotated or mirrored, and what each direction has become."""
    mapped = {direction: direction for direction in Direction}
    for _ in range(4):
        yield board, mapped
        mirrored = Board(tuple(value for row in board.rows for value in row[::-1]))
        yield mirrored, {direction: MIRROR[now] for direction, now in mapped.items()}
        board = Board(tuple(value for row in zip(*board.rows[::-1], strict=True) for value in row))
        mapped = {direction: ROTATION[now] for direction, now in mapped.items()}


def stays_in_corner(board, direction):
    after = slide(board, direction)
    return any(board.cells[at] == board.top_tile and after.targets[at] == at for at in CORNERS)
