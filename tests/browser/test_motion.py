"""What the eye sees while the board is replaced. `make bench` measures the same under lag."""

import io

from PIL import Image, ImageChops, ImageStat

from tests.support import ROOT

WATCH = (ROOT / "tests/support/watch_motion.js").read_text()
FULL_OF_PAIRS = "2,0,2,4/0,4,4,0/8,0,0,8/2,2,0,16"
ONE_OF_EACH = "2,4,8,16/32,64,128,256/512,1024,2048,4096/0,0,0,0"


def test_no_tile_jumps_at_a_swap_however_little_of_its_slide_it_has_done(tab):
    tab.open_at(FULL_OF_PAIRS)
    tab.page.evaluate(WATCH)
    with tab.animations_frozen():
        tab.play("LDRULDRU")
        assert max(tab.page.evaluate("seen.swaps.map((swap) => swap.jump)")) < 1
        assert tab.page.locator(".ghost").count()
    tab.until("!document.querySelector('.ghost')")


def test_the_bitmaps_look_like_the_artwork_that_they_stand_in_for(tab):
    def picture():
        return Image.open(io.BytesIO(tab.board.screenshot())).convert("L").reduce(4)

    tab.open_at(ONE_OF_EACH, "halloween")
    tab.until("document.querySelectorAll('.board canvas').length === 11")
    with_bitmaps = picture()
    tab.page.evaluate("document.querySelectorAll('canvas').forEach((one) => one.remove())")
    assert ImageStat.Stat(ImageChops.difference(with_bitmaps, picture())).mean[0] < 3
