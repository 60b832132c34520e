import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("path", ["/", "/display/"])
def test_a_switch_shows_as_on_only_once_it_is_saved_and_is_sent_until_then(tab, path):
    tab.may_fail_requests = True
    tab.open(path)
    tab.page.route("**/display/?*", lambda route: route.fulfill(status=502, body="Away"), times=1)
    if path == "/":
        tab.page.get_by_title("Settings").click()
    sound, trouble = tab.button("Sound"), tab.page.get_by_text("Not saved yet")
    sound.click()
    expect(trouble).to_be_visible()
    expect(sound).to_have_attribute("aria-pressed", "false")
    tab.let_pass(2)
    expect(sound).to_have_attribute("aria-pressed", "true")
    expect(sound).to_be_focused()
    expect(trouble).to_have_count(0)
    tab.page.reload()
    expect(tab.page.locator("#sound")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("path", ["/", "/display/"])
def test_vibration_is_offered_only_where_the_browser_has_it(tab, path):
    tab.open(path)
    expect(tab.page.locator("#vibration")).to_have_count(1)
    tab.devtools.send("Page.enable")
    source = {"source": "delete Navigator.prototype.vibrate"}
    script = tab.devtools.send("Page.addScriptToEvaluateOnNewDocument", source)
    tab.page.reload()
    tab.devtools.send("Page.removeScriptToEvaluateOnNewDocument", script)
    expect(tab.page.locator("#vibration")).to_have_count(0)
