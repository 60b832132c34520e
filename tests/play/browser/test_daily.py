"""The daily bake, on dates far from the server's own."""

import pytest
from playwright.sync_api import expect

# Half past ten at night in Auckland, and still the 28th of February in Honolulu.
MOMENT = "2021-03-01T09:30:00Z"
# Half past midnight in Auckland.
LATER = "2021-03-01T11:30:00Z"


@pytest.fixture
def travel(tab):
    """Sets the tab's time and zone. Playwright's own clock could not be taken off again."""
    scripts = []

    def travel_to(moment, zone="Pacific/Auckland"):
        source = f"""window.RealDate ??= Date;
          window.Date = class extends RealDate {{
            constructor(time = "{moment}") {{ super(time); }}
          }};"""
        tab.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        tab.devtools.send("Runtime.evaluate", {"expression": source})
        scripts.append(
            tab.devtools.send("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        )

    tab.devtools.send("Page.enable")
    yield travel_to
    tab.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": ""})
    for script in scripts:
        tab.devtools.send("Page.removeScriptToEvaluateOnNewDocument", script)


def open_daily(tab):
    tab.open("/daily/")
    tab.settle()


def finish(tab):
    while tab.state["status"] != "over":
        tab.page.evaluate("""() => {
          for (const way of "LDRU".repeat(30)) document.querySelector(`[value=${way}]`).click();
        }""")
        tab.settle()


def day(tab):
    return tab.page.locator(".goal time").get_attribute("datetime")


def test_the_bake_follows_the_players_own_date_and_is_the_same_for_everybody(tab, travel):
    travel(LATER)
    open_daily(tab)
    tab.play("LDRU")
    in_auckland = day(tab), tab.position

    tab.page.context.clear_cookies()
    travel(MOMENT, "Pacific/Honolulu")
    open_daily(tab)
    assert day(tab) == "2021-02-28"
    travel("2021-03-03T09:30:00Z", "Pacific/Honolulu")
    tab.come_back()
    tab.play("LDRU")
    assert (day(tab), tab.position) == in_auckland
    assert day(tab) == "2021-03-02"


def test_a_game_under_way_outlasts_midnight_and_gives_way_only_after_a_question(tab, travel):
    travel(MOMENT)
    open_daily(tab)
    travel(LATER)
    tab.play("LDRULDRU")
    played = tab.position
    open_daily(tab)
    assert (day(tab), tab.position) == ("2021-03-01", played)

    tab.click("Start today's bake")
    assert (day(tab), tab.position) == ("2021-03-01", played)
    tab.click("Start new game")
    tab.play("LDRU")
    assert day(tab) == "2021-03-02"
    expect(tab.page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    tab.open("/bakery/")
    expect(tab.page.locator("[data-today='2021-03-02']")).to_have_attribute("data-streak", "1")


def test_a_result_stays_past_midnight_until_the_page_is_opened_anew(tab, travel):
    travel(MOMENT)
    open_daily(tab)
    finish(tab)
    travel(LATER)
    tab.come_back()
    assert (day(tab), tab.state["status"]) == ("2021-03-01", "over")
    expect(tab.message).to_contain_text("1 March 2021 · Streak: 1 day")
    expect(tab.message.locator("#message-new")).to_have_text("Today's bake")
    open_daily(tab)
    assert (day(tab), tab.state["status"]) == ("2021-03-02", "playing")


def assert_is_the_result(text, tab):
    assert f"Score: {tab.state['score']}\nBiggest cupcake: " in text
    assert tab.page.locator(".goal time").inner_text() in text
    assert text.strip().endswith(f"{tab.url}/daily/")


def test_share_tries_the_sheet_then_the_clipboard_and_then_selects_the_text(tab):
    page = tab.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_daily(tab)
    tab.play("LDRULDRU")
    page.evaluate("""() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
        throw new DOMException("", "AbortError");
      };
      return navigator.clipboard.writeText("as it was");
    }""")
    tab.click("Share")
    assert_is_the_result(page.evaluate("shared"), tab)
    assert page.evaluate("navigator.clipboard.readText()") == "as it was"

    page.evaluate("navigator.share = undefined")
    tab.click("Share")
    dialog = page.get_by_role("dialog", name="Share this game")
    expect(dialog).to_contain_text("Copied. Paste it to a friend.")
    assert_is_the_result(page.evaluate("navigator.clipboard.readText()"), tab)
    dialog.get_by_role("button", name="Done").click()

    page.evaluate("delete Navigator.prototype.clipboard")
    tab.click("Share")
    expect(page.locator("#share-text")).to_be_in_viewport(ratio=1)
    assert_is_the_result(page.evaluate("String(getSelection())"), tab)


def test_the_save_file_is_named_for_the_players_own_date(tab, travel):
    travel(LATER)
    tab.open("/bakery/")
    with tab.page.expect_download() as started:
        tab.page.get_by_role("link", name="Download my save").click()
    assert started.value.suggested_filename == "2048-cupcakes-2021-03-02.json"
