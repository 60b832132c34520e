"""What the eye sees, before the server has answered and as it does."""

import io
import re

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.tab import after

WATCH = (ROOT / "tests/support/watch_motion.js").read_text()
FULL_OF_PAIRS = "2,0,2,4/0,4,4,0/8,0,0,8/2,2,0,16"
DURATIONS = """[...document.querySelectorAll(".tile, .ghost")]
  .flatMap((tile) => tile.getAnimations()).map((one) => one.effect.getTiming().duration)"""


def test_each_key_has_its_board_and_score_before_any_reply(tab, proxy):
    tab.open_at(FULL_OF_PAIRS)
    slow_reply = proxy.hold()
    with tab.animations_frozen():
        tab.press("L")
        assert (tab.screen, tab.position) == (after(FULL_OF_PAIRS, "L"), FULL_OF_PAIRS)
        assert set(tab.page.evaluate(DURATIONS)) == {100}
        expect(tab.page.locator(".scores dd")).to_have_text(["32", "32"])
        tab.press("U")
        assert tab.screen == after(FULL_OF_PAIRS, "LU")
    slow_reply.release()
    tab.settle()
    assert tab.position == tab.screen == after(FULL_OF_PAIRS, "LU")


def test_no_tile_jumps_when_a_reply_lands_however_little_of_its_slide_it_has_done(tab, proxy):
    tab.open_at(FULL_OF_PAIRS)
    tab.page.evaluate(WATCH)
    tab.page.evaluate("watchReplies()")
    slow_reply = proxy.hold()
    with tab.animations_frozen():
        tab.press("LDRULDRU")
        slow_reply.release()
        tab.settle()
        assert tab.page.evaluate("[seen.replies > 1, seen.jumps]") == [True, []]
        assert tab.page.locator(".ghost").count()
    tab.until("!document.querySelector('.ghost')")


def test_undo_slides_a_tile_back(tab):
    tab.open_at("0,0,0,64/0,0,0,0/0,0,0,0/0,0,0,0")
    tile = tab.page.locator(".tile").element_handle()
    home = tab.centre(tile)
    tab.play("Lu")
    tab.finish_animations()
    assert (tab.centre(tile), tab.page.locator(".tile").count()) == (home, 1)


def test_a_tile_beyond_the_ladder_is_drawn_at_once_too(tab, proxy):
    tab.open_at("65536,65536,0,0/0,0,0,0/0,0,0,0/0,0,0,2")
    slow_reply = proxy.hold()
    tab.press("L")
    expect(tab.board.get_by_role("img", name="Gold Cupcake 131072")).to_have_count(1)
    slow_reply.release()
    tab.settle()


def test_the_bitmap_looks_like_the_artwork_that_it_stands_in_for(tab):
    def picture():
        return Image.open(io.BytesIO(tab.board.screenshot())).convert("L").reduce(4)

    tab.open_at("2,4,8,16/32,64,128,256/512,1024,2048,4096/0,0,0,0", "halloween")
    tab.press(["Shift"])
    tab.until("document.querySelector('.has-bitmap')")
    expect(tab.board.locator(".v2")).to_have_css("background-image", re.compile("blob:"))
    with_bitmap = picture()
    tab.page.evaluate("game.classList.remove('has-bitmap')")
    expect(tab.board.locator(".v2")).to_have_css("background-image", re.compile(r"\.svg"))
    assert ImageStat.Stat(ImageChops.difference(with_bitmap, picture())).mean[0] < 3
