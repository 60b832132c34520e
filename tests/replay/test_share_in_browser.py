import re

import pytest
from playwright.sync_api import expect

from game.domain.opening import Opening
from tests.support.checkers import violations
from tests.support.recordings import address_of, played
from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN

SHEET = "() => { navigator.share = async ({text}) => { window.shared = text } }"
PLAIN_HTTP = "delete Navigator.prototype.clipboard"
TEXT = re.compile("/share/")
REPLAY = address_of(played(Opening("2048", 77, 3))[0])


def reach_the_ending(tab, position=ABOUT_TO_LOSE):
    tab.open(f"/practice/?board={position}")
    with tab.page.expect_request(TEXT):
        tab.play("L")
    tab.until("performance.getEntries().some(({name}) => name.includes('js/replay/share.'))")
    tab.finish_animations()
    return tab.message.get_by_role("link", name="Share")


@pytest.mark.parametrize("position", [ABOUT_TO_LOSE, ABOUT_TO_WIN])
def test_an_ending_or_a_win_hands_the_sheet_a_text_that_it_already_has(tab, position):
    share = reach_the_ending(tab, position)
    expect(tab.page.locator("dialog.share")).to_be_attached()
    tab.come_back()
    tab.page.evaluate(SHEET)
    tab.page.evaluate("() => { window.XMLHttpRequest = null }")
    share.click()
    tab.until("window.shared")
    position = tab.position
    tab.page.goto(tab.page.evaluate("shared").split()[-1], wait_until="domcontentloaded")
    assert tab.position == position


def test_over_plain_http_the_text_and_what_to_do_are_in_view(tab):
    share = reach_the_ending(tab)
    tab.page.evaluate(PLAIN_HTTP)
    tab.page.evaluate("() => { document.execCommand = () => false }")
    share.click()
    dialog = tab.page.get_by_role("dialog", name="Share this game")
    for part in (dialog.get_by_text("Copy this text"), dialog.locator("pre")):
        expect(part).to_be_in_viewport(ratio=1)
    assert "/game/" in tab.page.evaluate("String(getSelection())")
    assert violations(tab, "dialog.share") == []
    tab.page.evaluate("delete document.execCommand")
    dialog.get_by_role("button", name="Copy").click()
    expect(dialog).to_contain_text("Copied.")
    dialog.get_by_role("button", name="Done").click()
    expect(dialog).to_have_count(0)


def test_with_no_connection_share_says_so_and_works_once_it_is_back(tab):
    tab.may_fail_requests = True
    tab.page.route(TEXT, lambda route: route.abort(), times=1)
    share = reach_the_ending(tab)
    tab.page.evaluate(SHEET)
    share.click()
    expect(tab.page.get_by_text("No connection. Trying again…")).to_be_in_viewport(ratio=1)
    tab.let_pass(2)
    tab.until("window.shared?.includes('/game/')")


def test_the_daily_text_waits_for_the_moves_on_their_way(tab, proxy):
    tab.open("/daily/")
    tab.play("LDRULDRU")
    tab.page.evaluate(SHEET)
    held = proxy.hold()
    tab.press("LDRULDRU")
    tab.button("Share").click()
    assert not tab.page.evaluate("window.shared")
    held.release()
    tab.until("window.shared")
    assert f"Score: {tab.state['score']}\n" in tab.page.evaluate("shared")


def test_a_replay_copies_its_text(tab):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.open(REPLAY)
    tab.page.get_by_role("link", name="Share").click()
    expect(tab.page.get_by_text("Copied. Paste it to a friend.")).to_be_in_viewport(ratio=1)
    assert tab.page.evaluate("navigator.clipboard.readText()").endswith(tab.url + REPLAY)


@pytest.mark.parametrize("path", [REPLAY, "/daily/"])
def test_without_javascript_share_unfolds_the_text(scriptless, path):
    scriptless.open(path)
    text = scriptless.page.locator("#share-text")
    expect(text).to_be_hidden()
    scriptless.page.locator("[data-share]").click()
    expect(text).to_be_in_viewport()
    expect(text).to_contain_text(scriptless.url + path)
