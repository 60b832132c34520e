"""What an edition says: names, artwork, colours and its default rules."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.domain.rules import WINNING_TILE, Rules


class Cupcake(NamedTuple):
    name: str
    line: str


GOLD = Cupcake("Gold Cupcake", "Crowned and jewelled, and always wearing its number.")


class Tile(NamedTuple):
    """A value as an edition shows it."""

    value: int
    name: str
    # Which artwork draws it: an edition's key, or "gold".
    art: str
    line: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} {self.value}" if self.line else self.name

    @property
    def title(self) -> str:
        """The name as it stands after "the" in a sentence."""
        kind = "Cupcake" if self.line else "tile"
        return f"{self.name.removesuffix(' Cupcake')} {kind}"

    @property
    def digits(self) -> int:
        return len(str(self.value))

    @property
    def power(self) -> int:
        return self.value.bit_length() - 1

    @property
    def smallest_inside(self) -> int:
        return self.value // 2


@dataclass(frozen=True, eq=False)
class Edition:
    # Names its folder in static/editions, and its place in the save.
    key: str
    path: str
    name: str
    title: str
    description: str
    # The browser's own bars take these, in the light and the dark scheme.
    bar_colours: tuple[str, str]
    # From 2 to 2048. With none, the tiles are numbers.
    cupcakes: tuple[Cupcake, ...] = ()
    rules: Rules = field(default_factory=Rules)
    deals_on_arrival: bool = True
    # The template that stands below the board.
    guide: str = "play/_ladder.html"

    def tile(self, value: int) -> Tile:
        if not self.cupcakes:
            return Tile(value, str(value), self.key)
        if value > WINNING_TILE:
            return Tile(value, GOLD.name, "gold", GOLD.line)
        cupcake = self.cupcakes[value.bit_length() - 2]
        return Tile(value, cupcake.name, self.key, cupcake.line)

    @property
    def ladder(self) -> list[Tile]:
        """Every tile up to the winning one, and the first beyond it."""
        return [self.tile(2**power) for power in range(1, WINNING_TILE.bit_length() + 1)]

    def cupcakes_between(self, above: int, up_to: int) -> tuple[Tile, ...]:
        if up_to <= above or not self.cupcakes:
            return ()
        return tuple(tile for tile in self.ladder if above < tile.value <= up_to)

    @property
    def prize(self) -> Tile:
        return self.tile(self.rules.winning_tile)

    @property
    def stylesheet(self) -> str:
        return f"editions/{self.key}/colours.css"

    @property
    def artwork(self) -> str:
        return f"editions/{self.key}/cupcakes.svg"

    @property
    def icon(self) -> str:
        return f"editions/{self.key}/icon.svg"

    @property
    def share_image(self) -> str:
        return f"editions/{self.key}/share.png"

    @property
    def route(self) -> str:
        return f"{self.key}:page"
