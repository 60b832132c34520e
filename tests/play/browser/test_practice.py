from urllib.parse import unquote

from playwright.sync_api import expect

from game.guides.example import Example
from game.guides.examples import EXAMPLES
from game.play.lessons import LESSONS
from tests.support.proxy import drop

CORNER = Example(LESSONS["chain"].position, ("LLL",))
OWN_LINK = f"/practice/?board={CORNER.position}&edition=classic"


def address(tab):
    return unquote(tab.page.evaluate("location.pathname + location.search"))


def test_try_it_starts_from_the_picture_and_a_reload_keeps_the_game(tab):
    tab.open(OWN_LINK)
    tab.play("U")
    tab.open(CORNER.link)
    assert (tab.screen, address(tab)) == (CORNER.position, CORNER.link)
    tab.play("LLL")
    expect(tab.page.locator(".goal")).to_contain_text("You did it!")
    expect(tab.speech).to_contain_text("You did it!")
    assert address(tab) == OWN_LINK
    assert tab.page.locator("#display [name=next]").input_value() == OWN_LINK
    tab.page.reload()
    assert tab.screen == str(CORNER.after[0].board)
    tab.open("/practice/")
    assert address(tab) == OWN_LINK


def test_a_restarts_first_moves_outlive_a_reload_before_any_reply(tab, proxy):
    tab.open(OWN_LINK)
    tab.play("U")
    tab.open(CORNER.link)
    tab.may_fail_requests, proxy.outage = True, drop
    tab.press("LL")
    expect(tab.trouble).to_be_visible()
    proxy.outage = None
    shown = tab.screen
    tab.open(address(tab))
    tab.settle()
    assert tab.position == shown != CORNER.position
    assert address(tab) == OWN_LINK


def test_a_tab_whose_position_was_replaced_is_told(tab, other_tab):
    tab.open(OWN_LINK)
    tab.play("U")
    other_tab.open(EXAMPLES["room"].link)
    other_tab.play("D")
    tab.come_back()
    expect(tab.page.locator(".goal")).to_contain_text("Another position took")


def test_tapping_squares_carries_on_from_what_was_typed(tab):
    tab.open("/practice/")
    tab.page.get_by_label("Type or paste").fill("2 0 0\n0 4 0\n0 0 0")
    tab.page.get_by_role("radio", name="Lemon 8").check()
    tab.page.get_by_role("button", name="Row 1, column 3: empty").click()
    tab.page.get_by_role("button", name="Row 2, column 2: Strawberry 4").dblclick()
    tab.page.get_by_label("Board size").select_option("4")
    tab.submit("Play this position")
    assert tab.screen == "2,0,8,0/0,0,0,0/0,0,0,0/0,0,0,0"
    assert address(tab) == f"/practice/?board={tab.screen}&edition=classic"
