import itertools

import pytest

from game.editions.own.colours import schemes
from game.editions.own.loader import load

PAIRS = [
    *itertools.product(["ink", "soft", "link", "accent"], ["page", "card", "well"]),
    ("on-accent", "accent"),
]


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def test_any_colour_gives_aa_contrast_in_both_schemes():
    for colour in itertools.product(range(0, 256, 51), repeat=3):
        roles = schemes(colour)
        for (text, ground), scheme in itertools.product(PAIRS, (0, 1)):
            ratio = contrast(roles[text][scheme], roles[ground][scheme])
            assert ratio >= 4.5, (colour, text, ground, scheme)


@pytest.mark.usefixtures("undrawn")
@pytest.mark.parametrize(
    ("line", "strongest"),
    [('colour = "#d00"', 0), ('color = "Green"', 1), ('colour = "1030e0"', 2)],
)
def test_the_schemes_take_the_hosts_hue(pets, line, strongest):
    (pets / "edition.toml").write_text(line)
    light, dark = load(pets).bar_colours
    assert luminance(light) > 0.8 > 0.05 > luminance(dark)
    for page in (bytes.fromhex(light[1:]), bytes.fromhex(dark[1:])):
        assert page.index(max(page)) == strongest
