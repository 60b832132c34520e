"""An edition: its names, artwork, colours and default rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.domain.rules import WINNING_TILE, Rules
from game.domain.words import gettext_noop


class Cupcake(NamedTuple):
    name: str
    line: str


GOLD = Cupcake(
    # Translators: a golden cupcake with a crown, which stands for every tile past 2048.
    gettext_noop("Gold Cupcake"),
    gettext_noop("Crowned and jewelled, and always wearing its number."),
)
# Translators: the game's pieces, as a word that stands alone.
CUPCAKES = gettext_noop("cupcakes")
# Translators: the game's square pieces, as a word that stands alone.
TILES = gettext_noop("tiles")


class MadeFile(NamedTuple):
    """A static file of a host's edition, generated at start-up and served from memory."""

    name: str
    content: bytes


class AppIcon(NamedTuple):
    """A square PNG for the manifest."""

    static_name: str
    size: int
    purpose: str


APP_ICONS = {"icon-192": (192, "any"), "icon-512": (512, "any"), "maskable-512": (512, "maskable")}


class Tile(NamedTuple):
    """A value as an edition shows it."""

    value: int
    # The value itself, for a tile with no name.
    name: str
    # Its CSS classes, after "art-": an edition's key, or "gold" and any class that redraws it.
    art: str
    line: str = ""

    @property
    def has_name(self) -> bool:
        return self.name != str(self.value)

    @property
    def label(self) -> str:
        return f"{self.name} {self.value}" if self.has_name else self.name

    @property
    def digits(self) -> int:
        return len(str(self.value))

    @property
    def power(self) -> int:
        return self.value.bit_length() - 1

    @property
    def smallest_inside(self) -> int:
        """How many 2 tiles add up to this one."""
        return self.value // 2


@dataclass(frozen=True, eq=False)
class Edition:
    # Used in its address, in the paths of its static files and in the save.
    key: str
    # "" for the first on offer, and "KEY/" for the others.
    path: str
    name: str
    title: str
    description: str
    # The colour of the browser's toolbar (theme-color), in the light and the dark scheme.
    bar_colours: tuple[str, str]
    # From 2 to 2048. With none, the tiles are numbers.
    cupcakes: tuple[Cupcake, ...] = ()
    rules: Rules = field(default_factory=Rules)
    # If False, a first visit shows an empty board until the player starts a game.
    deals_on_arrival: bool = True
    # The template shown below the board.
    guide: str = "play/_how_to.html"
    # What its tiles are called.
    noun: str = "cupcake"
    nouns: str = CUPCAKES
    # A host's twelfth picture, shown for every tile past 2048 instead of the Gold Cupcake.
    beyond: Cupcake | None = None
    # By role, such as "tiles" or "icon". Each replaces a file in static/editions/KEY/.
    made_files: Mapping[str, MadeFile] = field(default_factory=dict, repr=False)
    # The sentence that announces a win. A host's edition has none: a sentence built around a
    # name would be ungrammatical in many languages.
    win: str = ""
    # Whether search engines may list it.
    is_public: bool = True
    # A field, so that a translated copy of the edition can replace it.
    gold: Cupcake = GOLD
    # The names of the fields to translate. Text that a host wrote is never translated.
    our_words: tuple[str, ...] = ("name", "title", "description", "win", "nouns")

    @property
    def is_cupcakes(self) -> bool:
        """False for plain 2048, and for a host's pictures unless they are called cupcakes."""
        return bool(self.cupcakes) and self.noun.casefold() == "cupcake"

    def tile(self, value: int) -> Tile:
        if not self.cupcakes:
            return Tile(value, str(value), self.key)
        if value <= WINNING_TILE:
            cupcake, art = self.cupcakes[value.bit_length() - 2], self.key
        elif self.beyond:
            cupcake, art = self.beyond, f"gold beyond-{self.key}"
        else:
            return Tile(value, self.gold.name, "gold", self.gold.line)
        return Tile(value, cupcake.name or str(value), art, cupcake.line)

    def name_of(self, value: int) -> str:
        """For the coach. 4096 and 8192 are both the Gold Cupcake, so those come with the value."""
        tile = self.tile(value)
        return tile.label if value > WINNING_TILE else tile.name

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
        return self._file("colours", f"editions/{self.key}/colours.css")

    @property
    def artwork(self) -> str:
        return self._file("tiles", f"editions/{self.key}/cupcakes.svg")

    @property
    def icon(self) -> str:
        return self._file("icon", f"editions/{self.key}/icon.svg")

    @property
    def share_image(self) -> str:
        return self._file("share", f"editions/{self.key}/share.png")

    @property
    def touch_icon(self) -> str:
        return self._file("apple-touch", f"editions/{self.key}/apple-touch.png")

    @property
    def app_icons(self) -> list[AppIcon]:
        return [
            AppIcon(self._file(role, f"editions/{self.key}/{role}.png"), size, purpose)
            for role, (size, purpose) in APP_ICONS.items()
        ]

    @property
    def route(self) -> str:
        return f"{self.key}:page"

    def _file(self, role: str, default: str) -> str:
        return self.made_files[role].name if role in self.made_files else default
