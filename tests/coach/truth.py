"""Reads a reason back from its words and checks it with the rules alone, not the coach's code."""

import re

from game.domain.board import is_stuck, legal_directions, slide
from tests.coach.boards import CORNERS

NUMBERS = {"two": 2, "three": 3, "at least four": 4}
MIDDLE = (5, 6, 9, 10)
LINES = [range(4 * at, 4 * at + 4) for at in range(4)] + [range(at, 16, 4) for at in range(4)]


def can_end(board, move):
    after = slide(board, move).board
    return any(is_stuck(after.with_tile(at, new)) for at in after.empty_squares for new in (2, 4))


def safe_moves(board):
    return [move for move in legal_directions(board) if not can_end(board, move)]


def holders(board, value):
    return [square for square, held in enumerate(board.cells) if held == value]


def adjoin(a, b):
    return abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1


def touch(board, one, other):
    return any(adjoin(a, b) for a in holders(board, one) for b in holders(board, other))


def can_merge(board, value):
    return any(Case(board, move).merges(value) for move in legal_directions(board))


class Case:
    def __init__(self, board, move):
        self.board, self.move, self.slid = board, move, slide(board, move)
        self.after = self.slid.board

    def paths(self, value):
        """Of the tiles that still have this value after the move."""
        paths = [(at, self.slid.targets[at]) for at in holders(self.board, value)]
        return [(start, end) for start, end in paths if self.after.cells[end] == value]

    def merges(self, value):
        return len(self.paths(value)) < len(holders(self.board, value))

    def stay_together(self, one, other):
        return any(
            adjoin(a[0], b[0]) and adjoin(a[1], b[1])
            for a in self.paths(one)
            for b in self.paths(other)
        )

    def touching(self, one, other):
        return touch(self.board, one, other), touch(self.after, one, other)

    def edges(self, value):
        return [(start not in MIDDLE, end not in MIDDLE) for start, end in self.paths(value)]

    def clears_a_line(self):
        return any(
            any(self.board.cells[at] for at in line) > any(self.after.cells[at] for at in line)
            for line in LINES
        )


CHECKS = {
    "is the only possible move": lambda c: legal_directions(c.board) == [c.move],
    "is the only move that can't end the game": lambda c: safe_moves(c.board) == [c.move],
    "can't end the game, whichever tile comes next": lambda c: (
        c.move in safe_moves(c.board) != legal_directions(c.board)
    ),
    r"makes a new biggest tile \((\d+)\)": lambda c, n: c.after.top_tile == n > c.board.top_tile,
    r"moves the biggest tile \((\d+)\) into a corner": lambda c, n: (
        {start in CORNERS for start, end in c.paths(n) if end in CORNERS} == {False}
    ),
    r"keeps the biggest tile \((\d+)\) in its corner": lambda c, n: any(
        (at, at) in c.paths(n) for at in CORNERS
    ),
    r"merges a pair \((\d+)\)": Case.merges,
    r"frees (two|three|at least four) squares": lambda c, n: (
        min(len(c.after.empty_squares) - len(c.board.empty_squares), 4) == n
    ),
    r"lines up a pair \((\d+)\)": lambda c, n: c.touching(n, n) == (False, True),
    r"keeps a pair together \((\d+)\)": lambda c, n: c.stay_together(n, n),
    r"keeps two tiles together \((\d+), (\d+)\)": Case.stay_together,
    r"gets a pair into one line \((\d+)\)": lambda c, n: (
        can_merge(c.after, n) and not can_merge(c.board, n)
    ),
    r"brings two tiles together \((\d+), (\d+)\)": lambda c, n, m: (
        c.touching(n, m) == (False, True)
    ),
    r"moves the biggest tile \((\d+)\) to the edge": lambda c, n: c.edges(n) == [(False, True)],
    r"keeps the biggest tile \((\d+)\) on the edge": lambda c, n: c.edges(n) == [(True, True)],
    "clears a whole line for new tiles": Case.clears_a_line,
}


def is_true(reason, board, move):
    """False too for a reason that has no check here."""
    for pattern, check in CHECKS.items():
        if found := re.fullmatch(pattern, reason):
            return check(Case(board, move), *[NUMBERS.get(n) or int(n) for n in found.groups()])
    return False
