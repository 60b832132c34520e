"""A recording worked out in one pass for the replay page, and its chart of room and first bakes."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from game.domain.board import Board
from game.domain.game import Game, Status
from game.domain.look_ahead import steps
from game.domain.recording import Recording
from game.domain.records import LARGEST_NEW_TILE
from game.editions import Edition, Tile
from game.links.games import games_of

# As many 44-pixel pictures as fit on a small phone, and the percent of the width that each gets.
# css/replay/chart.css repeats it.
SLOTS, SLOT = 5, 20
TREND_POINTS = 60
STRIPS = 25


class Timeline(NamedTuple):
    first: Game
    shown: Game
    last: Game
    # At the start and after each move.
    boards: list[Board]
    # For each new biggest tile, the number of moves after which it first stood on the board.
    baked_at: dict[int, int]
    steps: str

    @property
    def earlier(self) -> int:
        return max(self.shown.moves - 1, self.first.moves)

    @property
    def later(self) -> int:
        return min(self.shown.moves + 1, self.last.moves)

    @property
    def playable(self) -> int:
        """The move shown, or the one before it on the last board of a lost game."""
        return self.earlier if self.shown.status is Status.OVER else self.shown.moves

    @property
    def values(self) -> list[int]:
        """Every tile that the game can show. Chance may deal a 4 at any time."""
        top = max(self.last.board.top_tile, LARGEST_NEW_TILE)
        return [2**power for power in range(1, top.bit_length())]


def timeline_of(recording: Recording, at: int | None) -> Timeline:
    """Shows the last board if the recording never gets to `at`. Raises BadLinkError."""
    games = games_of(recording)
    first = last = next(games)
    shown = first if at is not None and at <= first.moves else None
    boards, baked_at = [first.board], {}
    top = max(first.board.top_tile, LARGEST_NEW_TILE)
    for last in games:
        boards.append(last.board)
        if last.board.top_tile > top:
            top = last.board.top_tile
            baked_at[top] = last.moves
        if last.moves == at:
            shown = last
    return Timeline(
        first, shown or last, last, boards, baked_at, steps(first, recording.directions)
    )


class Milestone(NamedTuple):
    tile: Tile
    at: int
    # In percent of the chart's width: its move, and the picture's left edge and middle.
    spot: float
    left: float
    middle: float


class Strip(NamedTuple):
    """A part of the chart that is a link, for a browser without JavaScript."""

    left: int
    at: int


class Chart(NamedTuple):
    # The paths are drawn in moves across, and in free squares down from `height`.
    width: int
    height: int
    area: str
    trend: str
    milestones: list[Milestone]
    strips: list[Strip]
    # Where the move shown is, in percent.
    needle: float


def chart_of(timeline: Timeline, edition: Edition) -> Chart:
    """For a timeline with at least one move."""
    room = [board.cells.count(0) for board in timeline.boards]
    width, height = len(room) - 1, max(room) + 1
    changes = "".join([f" 1 {before - after}" for before, after in pairwise(room)])
    area = f"M0 {height}v-{room[0]}l{changes}V{height}z"
    strips = [
        Strip(100 * strip // STRIPS, timeline.first.moves + round(width * strip / (STRIPS - 1)))
        for strip in range(STRIPS)
    ]
    milestones = _milestones(timeline, edition)
    trend, needle = _trend(room, height), _spot(timeline, timeline.shown.moves)
    return Chart(width, height, area, trend, milestones, strips, needle)


def spread(spots: list[float], width: float) -> list[float]:
    """The left edges of pictures of that width, near their spots but never overlapping."""
    wanted = [max(spot - width / 2, 0) for spot in spots]
    pushed = accumulate(wanted, lambda before, left: max(left, before + width))
    return [min(left, 100 - width * (len(spots) - place)) for place, left in enumerate(pushed)]


def _milestones(timeline: Timeline, edition: Edition) -> list[Milestone]:
    baked = list(timeline.baked_at.items())[-SLOTS:]
    spots = [_spot(timeline, at) for _, at in baked]
    return [
        Milestone(edition.tile(value), at, spot, round(left, 2), round(left + SLOT / 2, 2))
        for (value, at), spot, left in zip(baked, spots, spread(spots, SLOT), strict=True)
    ]


def _spot(timeline: Timeline, at: int) -> float:
    return round(100 * (at - timeline.first.moves) / (len(timeline.boards) - 1), 2)


def _trend(room: list[int], height: int) -> str:
    """A running mean, since a long game's own line is too jagged to follow."""
    last = len(room) - 1
    reach = last // TREND_POINTS
    points = []
    for move in [*range(0, last, reach or 1), last]:
        near = min(reach, move, last - move)
        around = room[move - near : move + near + 1]
        points.append(f"{move} {height - sum(around) / len(around):.1f}")
    return "M" + " ".join(points)
