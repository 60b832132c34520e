from playwright.sync_api import expect

from tests.browser.save_files import download, upload
from tests.browser.tab import after
from tests.support.saves import MID_GAME


def test_a_downloaded_save_travels_to_a_browser_without_javascript(tab, scriptless):
    tab.open_at(MID_GAME, score=1234)
    tab.play("L")
    upload(scriptless, download(tab))
    expect(scriptless.page.get_by_role("main")).to_contain_text("with 1234 points")
    assert scriptless.save is None

    scriptless.submit("Yes, restore")
    expect(scriptless.page.get_by_role("status")).to_have_text("Your save is restored.")
    scriptless.open()
    assert scriptless.position == after(MID_GAME, "L")


def test_a_wrong_file_is_refused_with_the_cause(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    save = tab.save
    upload(tab, b"<h1>a shopping list</h1>")
    expect(tab.page.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert tab.save == save


def test_erasing_asks_first_and_an_open_game_forgets_too(tab, other_tab):
    other_tab.open_at(MID_GAME, score=1234)
    tab.open("/bakery/")
    tab.page.get_by_role("link", name="Erase my data").click()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Erase your data?")
    assert tab.save

    tab.submit("Yes, erase everything")
    assert tab.save is None
    other_tab.come_back()
    assert (other_tab.state["score"], other_tab.state["best"]) == ("0", "0")
