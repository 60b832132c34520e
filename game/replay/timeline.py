"""A story worked out in one pass for the replay page, and its chart of room and first bakes."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from game.domain.game import Game
from game.domain.look_ahead import steps
from game.domain.records import LARGEST_NEW_TILE
from game.domain.story import Story
from game.editions import Edition, Tile
from game.links.games import games_of

# A picture's width in percent, which css/replay/chart.css repeats, and how many fit in a row.
SLOT, SLOTS = 9, 11
NARROW_SLOT, NARROW_SLOTS = 7, 14
TREND_POINTS = 60
STRIPS = 25


class Timeline(NamedTuple):
    first: Game
    shown: Game
    last: Game
    # The free squares at the start and after each move.
    room: list[int]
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
    def values(self) -> list[int]:
        """Every tile that the game can show. Chance may deal a 4 at any time."""
        top = max(self.last.board.top_tile, LARGEST_NEW_TILE)
        return [2**power for power in range(1, top.bit_length())]


def timeline_of(story: Story, at: int | None) -> Timeline:
    """Shows the last board if the story never gets to `at`. Raises BadLinkError."""
    games = games_of(story)
    first = last = next(games)
    shown = first if at is not None and at <= first.moves else None
    room, baked_at = [first.board.cells.count(0)], {}
    top = max(first.board.top_tile, LARGEST_NEW_TILE)
    for last in games:
        room.append(last.board.cells.count(0))
        if last.board.top_tile > top:
            top = last.board.top_tile
            baked_at[top] = last.moves
        if last.moves == at:
            shown = last
    return Timeline(first, shown or last, last, room, baked_at, steps(first, story.directions))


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
    is_crowded: bool
    strips: list[Strip]
    # Where the move shown is, in percent.
    needle: float


def chart_of(timeline: Timeline, edition: Edition) -> Chart:
    """For a timeline with at least one move."""
    width, height = len(timeline.room) - 1, max(timeline.room) + 1
    changes = "".join([f" 1 {before - after}" for before, after in pairwise(timeline.room)])
    area = f"M0 {height}v-{timeline.room[0]}l{changes}V{height}z"
    strips = [
        Strip(100 * strip // STRIPS, timeline.first.moves + round(width * strip / (STRIPS - 1)))
        for strip in range(STRIPS)
    ]
    milestones = _milestones(timeline, edition)
    trend, needle = _trend(timeline.room, height), _spot(timeline, timeline.shown.moves)
    return Chart(width, height, area, trend, milestones, len(milestones) > SLOTS, strips, needle)


def spread(spots: list[float], width: float) -> list[float]:
    """The left edges of pictures of that width, near their spots but never overlapping."""
    wanted = [max(spot - width / 2, 0) for spot in spots]
    pushed = accumulate(wanted, lambda before, left: max(left, before + width))
    return [min(left, 100 - width * (len(spots) - place)) for place, left in enumerate(pushed)]


def _milestones(timeline: Timeline, edition: Edition) -> list[Milestone]:
    baked = list(timeline.baked_at.items())[-NARROW_SLOTS:]
    slot = SLOT if len(baked) <= SLOTS else NARROW_SLOT
    spots = [_spot(timeline, at) for _, at in baked]
    return [
        Milestone(edition.tile(value), at, spot, round(left, 2), round(left + slot / 2, 2))
        for (value, at), spot, left in zip(baked, spots, spread(spots, slot), strict=True)
    ]


def _spot(timeline: Timeline, at: int) -> float:
    return round(100 * (at - timeline.first.moves) / (len(timeline.room) - 1), 2)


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
