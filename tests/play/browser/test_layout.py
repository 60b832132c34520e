import pytest

from tests.support.checkers import NARROW, SCREENS, faults, large_text_faults
from tests.support.saves import MID_GAME
from tests.support.scenes import every_state

# Each has another set of buttons.
GAMES = ["/christmas/", "/2048/", "/daily/", f"/practice/?board={MID_GAME}"]
GIANTS = "131072,65536,32768,16384/1024,2048,4096,8192/0,0,0,0/0,0,0,2"
SHIFTS = """new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({type: "layout-shift", buffered: true});
  resolve(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
})))"""


def frame(tab):
    return tab.page.locator(".board, .scores div").evaluate_all(
        "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"
    )


@pytest.mark.parametrize("path", GAMES)
def test_board_score_and_buttons_fit_every_screen(tab, path):
    tab.open(path)
    assert not faults(tab)


@pytest.mark.parametrize("path", GAMES[:2])
def test_they_fit_without_javascript_too(scriptless, path):
    scriptless.open(path)
    assert not faults(scriptless)


@pytest.mark.parametrize(
    ("arrows", "screens"), [("0", [*NARROW, *SCREENS[2:]]), ("1", [SCREENS[0], SCREENS[2]])]
)
def test_every_message_fits_and_neither_it_nor_a_long_score_moves_anything(
    tab, proxy, arrows, screens
):
    tab.set_cookie("cupcakes_arrows", arrows)
    frames = {}
    for state in every_state(tab, proxy, "halloween"):
        for screen in screens:
            assert not faults(tab, [screen]), state
            if screen in SCREENS:
                assert frames.setdefault(screen, now := frame(tab)) == now, (state, screen)


@pytest.mark.parametrize("path", ["/bakery/", "/bakery/erase/", "/display/", "/nowhere/"])
def test_other_pages_have_big_targets_and_never_scroll_sideways(tab, path):
    tab.may_fail_requests = True
    tab.open(path)
    assert not faults(tab, NARROW)


@pytest.mark.parametrize("edition", ["classic", "2048"])
def test_a_seven_digit_score_and_the_biggest_tile_fit(tab, edition):
    tab.open_at(GIANTS, edition, score=8_888_888)
    assert not faults(tab, SCREENS)


def test_the_board_keeps_clear_of_the_edges_where_a_swipe_means_back(tab):
    tab.open()
    for width, height in SCREENS:
        tab.resize(width, height)
        box = tab.board.bounding_box()
        assert min(box["x"], width - box["x"] - box["width"]) >= 16


def test_the_cue_on_the_last_row_moves_nothing(tab):
    tab.open_at("2,0,0,0/0,2,0,0/0,0,2,0/0,0,0,0", started=False)
    assert tab.page.locator(".cue.row-4").is_visible()
    at_first = frame(tab)
    tab.play("L")
    assert frame(tab) == at_first


@pytest.mark.parametrize("screen", [SCREENS[0], SCREENS[3]], ids=str)
def test_nothing_shifts_when_the_font_and_the_scripts_come_late(tab, proxy, screen):
    tab.devtools.send("Network.clearBrowserCache")
    tab.resize(*screen)
    late = [proxy.hold(word) for word in ("woff2", "js/play/main.", "classic/cupcakes.")]
    tab.page.goto(tab.url, wait_until="commit")
    tab.until("performance.getEntriesByName('first-contentful-paint').length")
    at_first = frame(tab)
    for file in late:
        file.release()
    tab.page.wait_for_load_state()
    tab.until("document.fonts.status === 'loaded'")
    assert frame(tab) == at_first
    assert tab.page.evaluate(SHIFTS) < 0.005


@pytest.mark.parametrize("path", [*GAMES, "/bakery/", "/bakery/erase/", "/display/"])
def test_a_page_works_with_the_browsers_font_at_twice_the_size(tab, path):
    tab.open(path)
    assert not large_text_faults(tab)


def test_so_does_every_message(tab, proxy):
    for state in every_state(tab, proxy, "classic"):
        assert not large_text_faults(tab), state


def test_a_number_on_the_smallest_tiles_is_big_enough_to_read(tab):
    tab.open_at("/".join(["1024,0,0,0,0,2"] * 6))
    tab.click("Numbers")
    sizes = "(badges) => badges.map((badge) => parseFloat(getComputedStyle(badge).fontSize))"
    assert min(tab.board.locator(".face b").evaluate_all(sizes)) >= 12
