import time

import pytest

from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, MID_GAME
from tests.support.tab import after


@pytest.fixture(params=["finger", "mouse"])
def hand(request):
    """A tab on a game, and the way to swipe on it."""
    tab = request.getfixturevalue("phone" if request.param == "finger" else "tab")
    tab.open_at(MID_GAME)
    return tab, tab.swipe if request.param == "finger" else tab.drag


def test_the_longer_axis_gives_the_direction(hand):
    tab, swipe = hand
    for across, down in ((-60, 40), (30, -60), (60, -40), (-30, 60)):
        swipe(across, down)
    assert (tab.position, tab.turn) == (after(MID_GAME, "LURD"), 4)


def test_23_pixels_is_no_swipe_and_24_is_one(hand, proxy):
    _, swipe = hand
    swipe(23, 23)
    swipe(0, -23)
    swipe(-24, 0)
    assert proxy.batches == ["L"]


def test_a_long_drag_is_one_move_and_selects_no_text(hand, proxy):
    tab, swipe = hand
    tab.open_at(ABOUT_TO_WIN)
    swipe(0, 290, steps=10)
    assert proxy.batches == ["D"]
    assert tab.page.evaluate("String(getSelection())") == ""


def test_a_swipe_counts_if_it_starts_on_the_board_wherever_it_ends(hand, proxy):
    tab, swipe = hand
    x, top = tab.centre()[0], tab.board.bounding_box()["y"]
    swipe(0, -60, start=(x, top + 5))
    swipe(0, 100, start=(x, top - 5))
    assert proxy.batches == ["U"]


def test_a_swipe_outlives_the_tile_that_it_began_on(phone, proxy):
    phone.open_at(MID_GAME)
    x, y = phone.centre(phone.page.locator(".tile").last)
    phone.touch("touchStart", (x, y))
    phone.play("L")
    phone.touch("touchMove", (x, y - 60))
    phone.touch("touchEnd")
    phone.settle()
    assert proxy.batches == ["L", "U"]


def test_a_pen_swipes(tab, proxy):
    tab.open_at(MID_GAME)
    x, y = tab.centre()
    pen = {"pointerType": "pen", "button": "left", "y": y}
    for kind, at in (("mousePressed", x), ("mouseMoved", x - 50), ("mouseReleased", x - 50)):
        tab.devtools.send("Input.dispatchMouseEvent", {"type": kind, "x": at, **pen})
    tab.settle()
    assert proxy.batches == ["L"]


def test_two_fingers_make_no_move(phone, proxy):
    phone.open_at(MID_GAME)
    x, y = phone.centre()
    phone.touch("touchStart", (x - 10, y), (x + 10, y))
    phone.touch("touchMove", (x - 80, y), (x + 80, y))
    phone.touch("touchEnd")
    phone.settle()
    assert not proxy.requests


def test_the_browser_never_takes_a_swipe_on_the_board_to_scroll_or_refresh(phone, proxy):
    """When it takes a gesture for either, it cancels the pointer."""
    phone.open_at(ABOUT_TO_WIN)
    phone.page.evaluate("window.taken = 0; addEventListener('pointercancel', () => taken++)")
    phone.swipe(0, 250)
    phone.swipe(0, -200)
    assert proxy.batches == ["D", "U"]
    assert phone.page.evaluate("[taken, scrollY]") == [0, 0]


def test_outside_the_board_the_page_scrolls_and_zooms(phone, proxy):
    phone.open_at(MID_GAME)
    x, y = phone.centre(phone.page.locator(".goal"))
    phone.touch("touchStart", (x - 20, y), (x + 20, y))
    for reach in (50, 80, 110):
        phone.touch("touchMove", (x - reach, y), (x + reach, y))
    phone.touch("touchEnd")
    phone.until("visualViewport.scale > 1")

    phone.devtools.send("Emulation.resetPageScaleFactor")
    phone.swipe(0, -200, start=(x, y))
    phone.until("scrollY > 0")
    assert not proxy.requests


def test_the_page_scrolls_from_the_game_over_message(phone):
    phone.open_at(ABOUT_TO_LOSE)
    phone.swipe(-60, 0)
    phone.finish_animations()
    phone.swipe(0, -200, start=phone.centre(phone.message.locator("h2")))
    phone.until("scrollY > 0")
    assert phone.state["status"] == "over"


def test_on_a_button_over_the_board_a_swipe_is_no_click(hand):
    tab, swipe = hand
    tab.open_at(ABOUT_TO_WIN)
    swipe(-60, 0)
    tab.finish_animations()
    x, y = tab.centre(tab.button("Keep going"))
    swipe(40, 0, start=(x - 20, y))
    assert tab.state["status"] == "won"


def test_on_a_button_over_the_board_a_tap_is_a_tap(phone):
    phone.open("/2048/")
    phone.swipe(3, 2, start=phone.centre(phone.button("Start")), steps=1)
    phone.until("document.querySelector('.tile')")
    assert (phone.state["status"], phone.turn) == ("playing", 1)


def test_a_tap_right_after_a_flick_counts(phone):
    phone.open_at(MID_GAME)
    (x, y), (undo_x, undo_y) = phone.centre(), phone.centre(phone.button("Undo"))
    start = time.time()
    flick = [("touchStart", x, y), *[("touchMove", x - 25 * n, y) for n in range(1, 6)]]
    touches = [*flick, ("touchEnd",), ("touchStart", undo_x, undo_y), ("touchEnd",)]
    for number, (kind, *point) in enumerate(touches):
        phone.touch(kind, *[point] * bool(point), timestamp=start + number * 0.008)
    phone.until("document.querySelector('.board').dataset.turn === '2'")
    assert phone.position == MID_GAME
