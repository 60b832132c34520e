"""Tiles as the browser draws them at 60 pixels, compared pair by pair."""

import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from game.domain.game import Win
from game.editions import EDITIONS

SIDE = 60
LADDER = "2,4,8,16/32,64,128,256/512,1024,2048,4096/8192,16384,65536,131072"
CUPCAKE_EDITIONS = [key for key, edition in EDITIONS.items() if edition.cupcakes]
PAINT_BEHIND = """(faces, colour) => faces.forEach((face) => Object.assign(face.style, {
  backgroundColor: colour, boxShadow: "none", borderRadius: 0,
}))"""


def greyscale_tiles(tab):
    screen = Image.open(io.BytesIO(tab.page.screenshot())).convert("L")
    boxes = tab.board.locator(".face").evaluate_all("""(faces) => faces.map((face) => {
      const {left, top, right, bottom} = face.getBoundingClientRect();
      return [+face.textContent, [left + 1, top + 1, right - 1, bottom - 1]];
    })""")
    return {value: np.asarray(screen.resize((SIDE, SIDE), box=box), int) for value, box in boxes}


def silhouettes(tab):
    """Where the artwork is, a tile looks the same on black as on white."""
    drawn = []
    for colour in ("black", "white"):
        tab.board.locator(".face").evaluate_all(PAINT_BEHIND, colour)
        drawn.append(greyscale_tiles(tab))
    on_black, on_white = drawn
    return {value: on_white[value] - on_black[value] < 128 for value in on_black}


def lookalikes(pictures, values, differ):
    return [(a, b) for a, b in combinations(values, 2) if not differ(pictures[a], pictures[b])]


def differ_in_shade(one, other):
    """An eighth of the pixels are an eighth of the way from black to white apart."""
    return np.mean(abs(one - other) > 32) > 1 / 8


def differ_in_outline(one, other):
    """Every cupcake stands in a wrapper, so most of any two outlines is the same."""
    return np.sum(one ^ other) / np.sum(one | other) > 0.05


@pytest.mark.parametrize("edition", CUPCAKE_EDITIONS)
def test_cupcakes_differ_in_greyscale_and_in_outline(tab, edition):
    tab.open_at(LADDER, edition, win=Win.PAST)
    values = [tile.value for tile in EDITIONS[edition].ladder]
    assert not lookalikes(greyscale_tiles(tab), values, differ_in_shade)
    assert not lookalikes(silhouettes(tab), values, differ_in_outline)


@pytest.mark.parametrize("edition", ["classic", "2048"])
def test_tiles_past_2048_wear_their_numbers_and_colours_of_their_own(tab, edition):
    tab.open_at(LADDER, edition, win=Win.PAST)
    faces = tab.board.locator(".face").all()[-5:]
    colours = {face.evaluate("(face) => getComputedStyle(face).backgroundColor") for face in faces}
    assert [face.inner_text() for face in faces] == ["4096", "8192", "16384", "65536", "131072"]
    assert len(colours) == len(faces)
