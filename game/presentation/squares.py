"""The board's squares as markup, with all that the stylesheet and the shim need to move them."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game.domain.board import Board, Direction, Square, slide
from game.editions import Edition
from game.presentation.scene import Scene

# How many squares a tile would travel up, down, left and right.
Reach = tuple[int, ...]


def rows(scene: Scene) -> list[SafeString]:
    edition, board = scene.table.edition, scene.table.game.board
    size, entrances = board.size, _entrances(scene)
    squares = [
        _square(edition, value, reach, entrances.get(square, ""))
        for square, (value, reach) in enumerate(zip(board.cells, _reaches(board), strict=True))
    ]
    return [SafeString("".join(squares[start : start + size])) for start in range(0, size**2, size)]


def paths(scene: Scene) -> SafeString:
    """`old:new` squares for the tiles that were on the screen, so that they can glide."""
    pairs = scene.outcome.paths if scene.outcome else []
    return SafeString(" ".join([f"{old}:{new}" for old, new in pairs]))


# Templates are the dearest part of a move, and the same few squares come up again and again.
@lru_cache(maxsize=8192)
def _square(edition: Edition, value: int, reach: Reach, entrance: str) -> str:
    targets = [f"{way.lower()}{far}" for way, far in zip(Direction, reach, strict=True) if far]
    context = {"tile": edition.tile(value) if value else None, "classes": [*targets, entrance]}
    return render_to_string("play/_square.html", context).strip()


def _reaches(board: Board) -> list[Reach]:
    size = board.size
    strides = (size, size, 1, 1)
    by_direction = [
        [abs(target - square) // stride for square, target in enumerate(slide(board, way).targets)]
        for way, stride in zip(Direction, strides, strict=True)
    ]
    return list(zip(*by_direction, strict=True))


def _entrances(scene: Scene) -> dict[Square, str]:
    """Which tiles grow in and which pop. The rest are simply there."""
    if scene.is_new_deal:
        return dict.fromkeys(scene.table.game.board.filled_squares, "new")
    if not scene.outcome:
        return {}
    entrances: dict[Square, str] = {}
    for move in scene.outcome.moves:
        entrances = {move.slide.targets[square]: kind for square, kind in entrances.items()}
        entrances.update(dict.fromkeys(move.slide.merges, "merged"))
        entrances[move.new_tile.square] = "new"
    return entrances
