"""Screens of every size, system fonts of different widths, longer words and right to left."""

from itertools import product

import pytest

from tests.support import skip_loudly
from tests.support.checkers import MEASURE, SCREENS, faults
from tests.support.saves import ABOUT_TO_WIN_AND_LOSE
from tests.support.scenes import RICH, every_state

# Android's is tall, and the other is wide. Debian has them in fonts-noto-core and fonts-dejavu.
FONTS = ["Noto Sans", "DejaVu Sans"]
IS_INSTALLED = """(name) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `16px ${name}, monospace`;
  return pen.measureText("i").width < pen.measureText("m").width;
}"""
# Resizing a copy of the page in a frame costs a layout, where resizing the tab would draw it too.
SWEEP = f"""async ([sizes, fonts]) => {{
  const frame = top.document.body.appendChild(top.document.createElement("iframe"));
  const {{ document, getComputedStyle, scrollTo }} = frame.contentWindow;
  frame.style.border = "none";
  const measure = {MEASURE}
  const copy = top.document.documentElement.cloneNode(true);
  for (const part of copy.querySelectorAll("script, iframe, .sprinkles")) part.remove();
  for (const part of [copy, ...copy.querySelectorAll("[style]")]) part.removeAttribute("style");
  document.write(`<!DOCTYPE html>${{copy.outerHTML}}`);
  await new Promise((resolve) => {{ frame.onload = resolve; document.close(); }});
  await document.fonts.load("600 1em Fredoka");
  for (const animation of document.getAnimations()) animation.finish();
  return fonts.flatMap((font) => sizes.flatMap(([width, height]) => {{
    document.documentElement.style.fontFamily = font;
    Object.assign(frame, {{ width, height }});
    return measure(true).map((fault) => `${{width}}×${{height}}, ${{font}}: ${{fault}}`);
  }}));
}}"""
TWICE_AS_LONG = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (/[a-z]/.test(text.data) && !text.isDoubled) text.data += ` ${text.data}`;
    text.isDoubled = true;
  }
  document.documentElement.lang = "de";
}"""


def staggered(widths, heights):
    """Each column of sizes starts a little higher, so that no band of heights goes untried."""
    return [
        (width, height + column * 13 % heights.step)
        for (column, width), height in product(enumerate(widths), heights)
    ]


SIZES = [
    (375, 553),
    (390, 664),
    *staggered(range(320, 450, 18), range(450, 900, 60)),
    *staggered(range(480, 900, 130), range(900, 1300, 150)),
    *staggered(range(568, 960, 64), range(280, 520, 60)),
    *staggered(range(896, 1500, 128), range(540, 840, 60)),
]


@pytest.mark.parametrize(
    ("position", "keys"),
    [(RICH, ""), (RICH, "L"), (ABOUT_TO_WIN_AND_LOSE, "L")],
    ids=["playing", "won", "over"],
)
def test_the_game_fits_every_size_in_either_font(tab, position, keys):
    tab.open_at(position, "halloween", score=99_000)
    for font in FONTS:
        if not tab.page.evaluate(IS_INSTALLED, font):
            skip_loudly(f"The font {font} is not installed, so screen sizes can't be swept.")
    tab.play(keys)
    assert not tab.page.evaluate(SWEEP, [SIZES, FONTS])


def test_every_message_fits_the_smallest_phone_with_twice_the_words(tab, proxy):
    for state in every_state(tab, proxy, "classic"):
        tab.page.evaluate(TWICE_AS_LONG)
        assert not faults(tab, SCREENS[:1]), state


def test_right_to_left_mirrors_the_page_but_no_board_arrow_or_pad(tab, proxy):
    def places(selector):
        """How far each is to the right of the first."""
        lefts = [part.bounding_box()["x"] for part in tab.page.locator(selector).all()]
        return [left - lefts[0] for left in lefts]

    def unmirrored():
        return places(".board [role=cell], .pointer") + places(".pad .arrow")

    tab.set_cookie("cupcakes_arrows", "1")
    for state in every_state(tab, proxy, "classic"):
        for screen in SCREENS[1:4]:
            tab.resize(*screen)
            tab.page.evaluate("document.dir = 'ltr'")
            before = unmirrored()
            tab.page.evaluate("document.dir = 'rtl'")
            assert unmirrored() == pytest.approx(before, abs=1), (state, screen)
            assert places("#score, #best")[1] < 0
            assert not faults(tab, [screen]), state
