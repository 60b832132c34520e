"""Reads a review's card and its lesson as a player would, and lists what contradicts their words.

It knows only the rules and the pages, and nothing of how the coach picks a board.
"""

import re
from collections.abc import Iterator
from html import unescape
from random import Random
from typing import NamedTuple

from django.utils.html import strip_tags

from game.domain.board import Board, Direction, legal_directions, slide
from game.domain.notation import parse_board
from tests.support.visitor import Visitor

CARD = re.compile(r'(?s)<article[^>]* data-(?:habit|slip)="([\w-]+)".*?</article>')
CELL = re.compile(r'(?s)<div role="cell".*?</div>')
HOME = re.compile(r"(Top|Bottom) (left|right) corner, \w+ (row|side)")
CORNERS = (0, 3, 12, 15)
PRAISE, MISS = "You did it!", "Not this time."
LESSON_MOVES = 10


class Card(NamedTuple):
    habit: str
    text: str
    board: Board
    played: Direction
    better: Direction
    try_it: str


def card_in(html: str) -> Card | None:
    if not (found := CARD.search(html)):
        return None
    text = " ".join(unescape(strip_tags(found[0])).split())
    values = [re.findall(r"\d+", strip_tags(cell)) for cell in CELL.findall(found[0])]
    played, better = re.findall(r"(?:Played|Worse|Better): ([UDLR])", text)
    [link] = re.findall(r'href="(/practice/[^"]+)"', found[0])
    board = Board(tuple(int(value[-1]) if value else 0 for value in values))
    return Card(found[1], text, board, Direction(played), Direction(better), unescape(link))


def named_row(text: str) -> tuple[int, ...] | None:
    """The corner that the words name, and the next two squares along its edge."""
    if not (found := HOME.search(text)):
        return None
    is_top, is_left = found[1] == "Top", found[2] == "left"
    corner = (0 if is_top else 12) + (0 if is_left else 3)
    step = (1 if is_left else -1) if found[3] == "row" else (4 if is_top else -4)
    return corner, corner + step, corner + 2 * step


def card_faults(card: Card) -> Iterator[str]:
    if not (row := named_row(card.text)):
        yield "no corner is named"
        return
    poor, good = (slide(card.board, way).board for way in (card.played, card.better))
    if card.board in (poor, good) or poor == good:
        yield "these are not two moves"
    if card.board.top_tile < 16:
        yield "no tile is plainly the biggest"
    if not (_holds(card.board, row[0]) and _holds(good, row[0])):
        yield "the biggest tile is not in the named corner, before and after the better move"
    if card.habit == "corner" and any(_holds(poor, corner) for corner in CORNERS):
        yield "the move played leaves the biggest tile in a corner too"
    if card.habit == "row" and good.cells[row[1]] <= poor.cells[row[1]]:
        yield "the better move puts nothing bigger beside the corner"
    if card.habit == "two-moves" and _room_after_next(good) <= _room_after_next(poor):
        yield "the better move frees no more squares"


def lesson_faults(card: Card, seed: int) -> Iterator[str]:
    """Plays the lesson by its hints, and then at random with Undo after each miss."""
    visitor, row = Visitor(card.try_it), named_row(card.text)
    if parse_board(visitor.board) != card.board or named_row(visitor.text) != row:
        yield "the lesson has another board or corner than the card"
    for _ in range(LESSON_MOVES):
        if PRAISE not in visitor.text and visitor.status == "playing":
            visitor.move(visitor.hint().state["hint"])
            yield from _praise_faults(visitor, card)
    if PRAISE not in visitor.text:
        yield "the hints don't get the lesson done"
    dice = Random(seed)
    visitor.open(card.try_it)
    for _ in range(LESSON_MOVES):
        if moves := legal_directions(parse_board(visitor.board)):
            visitor.move(dice.choice(moves))
        yield from _praise_faults(visitor, card)
        if MISS in visitor.text:
            visitor.act("undo")


def _praise_faults(visitor: Visitor, card: Card) -> Iterator[str]:
    board, row = parse_board(visitor.board), named_row(card.text)
    if PRAISE not in visitor.text or not row:
        return
    if not _holds(board, row[0]):
        yield f"praise for {board}, whose biggest tile is not in the named corner"
    if card.habit == "row" and board.cells[row[1]] < max(board.cells[row[2]], 2):
        yield f"praise for {board}, which has no row"


def _holds(board: Board, corner: int) -> bool:
    return board.cells[corner] == max(board.cells)


def _room_after_next(board: Board) -> int:
    return max(slide(board, way).board.cells.count(0) for way in Direction)
