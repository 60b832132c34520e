"""The steps that the next few moves would make, as the text of `data-ahead`. It is internal.

Nodes are separated by spaces. Each is MOVES:STEP, where MOVES leads there from the reply's board.
STEP is empty if the last move changes nothing, and otherwise has these parts, joined by commas:

1. A digit for each square, saying how far its tile travels, and after it a letter if the tile
   merges. Squares run along the rows for L and R, and down the columns for U and D.
2. The new tile's square, counted from 0 along the rows, and its letter: a is 2, b is 4.
3. The points scored.
4. "stop", only at a win or game over.

So L:0b1b00000000000000,7a,4 joins the two 2s that open the top row, and puts a 2 on square 7.
A reply holds hundreds of steps, so a board here is a string of symbols, and a line is slid once.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from string import ascii_letters

from game.domain.board import Board, Direction, is_stuck, slide
from game.domain.chance import roll
from game.domain.game import OPENING_TILES, Game, Status, Win
from game.domain.symbols import EMPTY, SYMBOL_OF, from_symbols, to_symbols

LETTERS = "".join(Direction)
LETTER_OF = {2**power: letter for power, letter in enumerate(ascii_letters, start=1)}
STOP = ",stop"

# A row or column after a slide, how its tiles travelled, and the points.
SlidLine = tuple[str, str, int]


def look_ahead(game: Game, depth: int, queued: Sequence[Direction] = ()) -> str:
    """The steps of the queued moves, and from there of every move, `depth` moves deep."""
    if game.status is not Status.PLAYING:
        return ""
    prize = SYMBOL_OF[game.rules.winning_tile] if game.win is Win.AHEAD else None
    draw = OPENING_TILES + game.moves
    rolls = [roll(game.seed, draw + made) for made in range(len(queued) + depth)]
    nodes = []

    def add(path: str, squares: str, letter: str) -> str:
        """Returns the board that play goes on from, or nothing if it stops."""
        after, step = _step(squares, letter, rolls[len(path)])
        stops = (prize and prize in after) or (EMPTY not in after and _is_stuck(after))
        nodes.append(f"{path}{letter}:{step}{STOP if stops else ''}")
        return "" if stops else after

    def branch(path: str, squares: str, moves_left: int) -> None:
        for letter in LETTERS:
            after = add(path, squares, letter)
            if moves_left > 1 and after and after != squares:
                branch(path + letter, after, moves_left - 1)

    path, squares = "", to_symbols(game.board.cells)
    for direction in queued:
        if squares and (after := add(path, squares, direction.value)) != squares:
            path, squares = path + direction.value, after
    if squares and depth:
        branch(path, squares, depth)
    return " ".join(nodes)


def steps(game: Game, directions: Iterable[Direction]) -> str:
    """The steps of these moves, one after another and through any win."""
    squares, nodes = to_symbols(game.board.cells), []
    for draw, direction in enumerate(directions, start=OPENING_TILES + game.moves):
        squares, step = _step(squares, direction.value, roll(game.seed, draw))
        nodes.append(f"{direction.value}:{step}")
    return " ".join(nodes)


def _step(squares: str, letter: str, luck: tuple[int, int]) -> tuple[str, str]:
    """The board after a move, and its step, which is empty if nothing changes."""
    rows, columns = _lines(len(squares))
    is_upright = letter in "UD"
    slide_line = _to_start if letter in "UL" else _to_end
    lines = columns(squares) if is_upright else rows(squares)
    slid_lines, travel, points = zip(*map(slide_line, lines), strict=True)
    if slid_lines == lines:
        return squares, ""
    slid = "".join(columns("".join(slid_lines))) if is_upright else "".join(slid_lines)
    place, value = luck
    rest = slid.split(EMPTY, place % slid.count(EMPTY) + 1)[-1]
    square = len(slid) - len(rest) - 1
    step = f"{''.join(travel)},{square}{LETTER_OF[value]},{sum(points)}"
    return slid[:square] + SYMBOL_OF[value] + rest, step


def _is_stuck(squares: str) -> bool:
    return is_stuck(Board(from_symbols(squares)))


@cache
def _lines(area: int) -> tuple["itemgetter[tuple[slice, ...]]", "itemgetter[tuple[slice, ...]]"]:
    size = round(area**0.5)
    rows = [slice(start, start + size) for start in range(0, area, size)]
    columns = [slice(start, None, size) for start in range(size)]
    return itemgetter(*rows), itemgetter(*columns)


@lru_cache(maxsize=16_384)
def _to_start(line: str) -> SlidLine:
    return _slide_line(line, Direction.LEFT)


@lru_cache(maxsize=16_384)
def _to_end(line: str) -> SlidLine:
    return _slide_line(line, Direction.RIGHT)


def _slide_line(line: str, direction: Direction) -> SlidLine:
    size = len(line)
    values = from_symbols(line)
    slid = slide(Board(values + (0,) * (size * size - size)), direction)
    after = slid.board.cells[:size]
    travel = [
        f"{abs(target - square)}{LETTER_OF[after[target]] if 0 < value < after[target] else ''}"
        for square, (value, target) in enumerate(zip(values, slid.targets, strict=False))
    ]
    return to_symbols(after), "".join(travel), slid.points
