import re

from playwright.sync_api import expect

from tests.support.save_files import download, upload
from tests.support.saves import ABOUT_TO_WIN, COOKIE, MID_GAME, opened, session_with, signed
from tests.support.tab import after
from tests.support.visitor import Visitor


def test_a_downloaded_save_travels_to_a_browser_without_javascript(tab, scriptless):
    tab.open_at(MID_GAME, score=1234)
    tab.play("L")
    scriptless.open_at(ABOUT_TO_WIN)
    upload(scriptless, download(tab))
    expect(scriptless.page.get_by_role("main")).to_contain_text("1234 points")
    scriptless.page.get_by_label("Keep the game that is here").uncheck()

    scriptless.submit("Yes, restore")
    expect(scriptless.page.get_by_role("status")).to_have_text("Your save is restored.")
    scriptless.open()
    assert scriptless.position == after(MID_GAME, "L")


def test_a_home_screen_app_hands_the_file_to_the_share_sheet(tab):
    tab.open_at(MID_GAME)
    tab.open("/bakery/")
    tab.page.evaluate("""() => {
      navigator.standalone = true;
      window.shared = new Promise((keep) => {
        navigator.share = ({ files }) => keep(files[0].text());
      });
    }""")
    tab.page.get_by_role("link", name="Download my save").click()
    assert MID_GAME in tab.page.evaluate("shared")


def test_an_open_game_forgets_what_is_erased(tab, other_tab):
    other_tab.open_at(MID_GAME, score=1234)
    other_tab.page.evaluate("localStorage.setItem('cupcakes:outbox:elsewhere', 'moves')")
    tab.open("/bakery/erase/")
    tab.submit("Yes, erase everything")
    expect(tab.page.get_by_role("status")).to_have_text("Your data is erased.")
    expect(other_tab.board).to_have_attribute("data-best", "0")
    assert (tab.save, tab.page.evaluate("localStorage.length")) == (None, 0)
    other_tab.play("LDRU")
    assert other_tab.turn > 0


def test_a_restore_question_takes_a_tap_on_a_board_and_closes_on_erase(tab, other_tab):
    tab.open_at(MID_GAME)
    file = download(tab)
    tab.open_at(ABOUT_TO_WIN)
    upload(other_tab, file)
    for side, keeps in (("file", False), ("here", True)):
        other_tab.page.locator(f".side.{side}").click()
        assert other_tab.page.get_by_label("Keep the game").is_checked() == keeps
    tab.open("/bakery/erase/")
    tab.submit("Yes, erase everything")
    expect(other_tab.page.get_by_role("heading", level=1)).to_have_text("My bakery")


def test_a_photograph_picked_by_mistake_leads_back_to_the_form(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    file = download(tab)
    upload(tab, bytes(200_000))
    expect(tab.page.get_by_role("alert")).to_contain_text("too big to be a save")
    box = tab.page.get_by_label("A save file to restore")
    expect(box).to_be_in_viewport()
    box.set_input_files({"name": "save.json", "mimeType": "application/json", "buffer": file})
    tab.submit(re.compile("^Restore"))
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Restore this save?")


def test_remove_asks_first(tab):
    session = session_with(MID_GAME)
    tab.set_cookie(COOKIE, signed(session | {"game:pets": session["game:classic"]}))
    tab.open("/bakery/")
    tab.page.get_by_text("Remove “pets”").click()
    assert "game:pets" in opened(tab.save)
    tab.submit("Yes, remove it")
    assert "game:pets" not in opened(tab.save)


def test_back_after_a_restore_shows_a_page(tab):
    upload(tab, Visitor().move().download().encode())
    tab.submit("Yes, restore")
    tab.page.go_back()
    expect(tab.page.get_by_role("heading", name="My bakery")).to_be_visible()
