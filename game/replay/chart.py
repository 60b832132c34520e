"""The chart of a game: how much room was left, and where each new tile was first baked."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from game.editions import Edition, Tile
from game.replay.reel import Reel

# A picture's width in percent, which replay-chart.css repeats, and how many fit in a row.
SLOT, SLOTS = 9, 11
NARROW_SLOT, NARROW_SLOTS = 7, 14
TREND_POINTS = 60
STRIPS = 25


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


def chart_of(reel: Reel, edition: Edition) -> Chart:
    """For a reel with at least one move."""
    width, height = len(reel.room) - 1, max(reel.room) + 1
    changes = "".join([f" 1 {before - after}" for before, after in pairwise(reel.room)])
    area = f"M0 {height}v-{reel.room[0]}l{changes}V{height}z"
    strips = [
        Strip(100 * strip // STRIPS, reel.first.moves + round(width * strip / (STRIPS - 1)))
        for strip in range(STRIPS)
    ]
    milestones = _milestones(reel, edition)
    trend, needle = _trend(reel.room, height), _spot(reel, reel.shown.moves)
    return Chart(width, height, area, trend, milestones, len(milestones) > SLOTS, strips, needle)


def spread(spots: list[float], width: float) -> list[float]:
    """The left edges of pictures of that width, near their spots but never overlapping."""
    wanted = [max(spot - width / 2, 0) for spot in spots]
    pushed = accumulate(wanted, lambda before, left: max(left, before + width))
    return [min(left, 100 - width * (len(spots) - place)) for place, left in enumerate(pushed)]


def _milestones(reel: Reel, edition: Edition) -> list[Milestone]:
    baked = list(reel.baked_at.items())[-NARROW_SLOTS:]
    slot = SLOT if len(baked) <= SLOTS else NARROW_SLOT
    spots = [_spot(reel, at) for _, at in baked]
    return [
        Milestone(edition.tile(value), at, spot, round(left, 2), round(left + slot / 2, 2))
        for (value, at), spot, left in zip(baked, spots, spread(spots, slot), strict=True)
    ]


def _spot(reel: Reel, at: int) -> float:
    return round(100 * (at - reel.first.moves) / (len(reel.room) - 1), 2)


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
