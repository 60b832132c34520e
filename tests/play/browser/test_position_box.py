"""The box and the grid beside it. Whatever is tapped, nothing that was typed is lost."""

import pytest
from playwright.sync_api import expect

TYPED = ". . 2 4\n. 8 . 2\n4 16 32 2\n256 128 64 8"
TAPPED = "2 0 2 4\n0 8 0 2\n4 16 32 2\n256 128 64 8"


class Box:
    def __init__(self, tab, path="/practice/"):
        tab.open(path)
        self.text = tab.page.get_by_label("Type or paste")
        self.size = tab.page.locator("#editor select")
        self.squares = tab.page.get_by_role("group", name="Your position").get_by_role("button")
        self.problem = tab.page.locator("#editor-problem")


@pytest.mark.parametrize("path", ["/practice/", "/practice/?board=2,0,0/0,0,0/0,0,2"])
def test_a_tap_waits_for_the_reading_of_what_was_typed(tab, proxy, path):
    box = Box(tab, path)
    reading = proxy.hold("practice/read")
    box.text.fill(TYPED)
    box.squares.first.click()
    expect(box.text).to_have_value(TYPED)
    reading.release()
    expect(box.text).to_have_value(TAPPED)
    expect(box.squares.last).to_have_accessible_name("Row 4, column 4: Lemon 8")


def test_the_grid_follows_the_typing_and_back_brings_both_again(tab):
    box = Box(tab)
    box.text.fill("Vanilla Red Velvet .\n. . .\n. . 4")
    tab.let_pass(1)
    expect(box.squares).to_have_count(9)
    tab.submit("Play this position")
    assert tab.screen == "2,16,0/0,0,0/0,0,4"
    tab.page.go_back()
    expect(box.squares.nth(1)).to_have_accessible_name("Row 1, column 2: Red Velvet 16")


def test_a_board_that_is_a_value_short_stays_as_typed_and_says_why(tab):
    box = Box(tab)
    box.text.fill(TYPED[:-2])
    box.squares.first.click()
    expect(box.problem).to_contain_text("row 4 needs 4 values and has 3")
    expect(box.problem).to_be_in_viewport()
    box.size.select_option("5")
    expect(box.size).to_have_value("4")
    expect(box.text).to_have_value(TYPED[:-2])


def test_a_change_of_size_loses_no_tile(tab):
    box = Box(tab)
    box.text.fill(TYPED)
    box.size.select_option("3")
    expect(box.problem).to_contain_text("would lose tiles")
    expect(box.text).to_have_value(TYPED)
    box.size.select_option("5")
    expect(box.squares).to_have_count(25)
    box.size.select_option("4")
    expect(box.text).to_have_value(TYPED.replace(".", "0"))
    expect(box.problem).to_be_empty()


@pytest.mark.parametrize("status", [None, 502, 200])
def test_with_no_server_the_text_stays_and_a_later_tap_works(tab, status):
    def fail(route):
        return route.fulfill(status=status, body="<h1>A proxy</h1>") if status else route.abort()

    box = Box(tab)
    tab.may_fail_requests = True
    tab.page.route("**/practice/read/*", fail, times=1)
    box.text.fill(TYPED)
    box.squares.first.click()
    expect(box.problem).to_contain_text("No connection")
    expect(box.text).to_have_value(TYPED)
    box.squares.first.click()
    expect(box.text).to_have_value(TAPPED)


def test_a_pasted_link_keeps_its_edition_through_a_tap(tab):
    box = Box(tab)
    box.text.fill("https://example.org/practice/?board=0,0,0/0,4,0/0,0,0&edition=halloween")
    tab.let_pass(1)
    expect(box.squares).to_have_count(9)
    box.squares.first.click()
    tab.submit("Play this position")
    assert tab.screen == "2,0,0/0,4,0/0,0,0"
    expect(tab.page.locator("html")).to_have_attribute("data-edition", "halloween")


def test_quick_taps_on_a_slow_link_all_count_and_play_waits_for_them(tab, proxy):
    box = Box(tab)
    reading = proxy.hold("practice/read")
    for square in (0, 5, 1, 5, 15):
        box.squares.nth(square).click()
    tab.page.get_by_role("button", name="Play this position").click()
    with tab.page.expect_navigation():
        reading.release()
    assert tab.screen == "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,2"


def test_the_answer_to_a_tap_erases_nothing_that_was_typed_meanwhile(tab, proxy):
    box = Box(tab)
    reading = proxy.hold("practice/read")
    box.squares.first.click()
    box.text.fill(TYPED)
    reading.release()
    expect(box.text).to_have_value(TAPPED)
