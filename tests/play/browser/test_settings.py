import pytest
from playwright.sync_api import expect

from tests.support.saves import MID_GAME
from tests.support.tab import after

SAVING = "**/display/?*"


def open_settings(tab):
    tab.page.locator("#settings summary").click()
    return tab.page.locator("#display")


@pytest.mark.parametrize("path", ["/", "/display/"])
def test_a_switch_shows_as_on_only_once_it_is_saved_and_is_sent_until_then(tab, path):
    tab.may_fail_requests = True
    tab.open(path)
    tab.page.route(SAVING, lambda route: route.fulfill(status=502, body="Away"), times=1)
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


@pytest.mark.parametrize(
    "fail", [lambda route: route.abort(), lambda route: route.fulfill(status=502, body="Away")]
)
def test_settings_wait_in_the_game_while_the_link_is_down_and_the_last_press_wins(tab, fail):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    tab.page.route("**/display/**", fail)
    panel, root = open_settings(tab), tab.page.locator("html")
    for name in ("Light", "Direction buttons", "Deutsch", "Dark"):
        tab.button(name).click()
    expect(tab.page.get_by_text("Not saved yet")).to_be_visible()
    expect(root).to_have_attribute("data-scheme", "system")
    assert (tab.screen, root.get_attribute("lang")) == (MID_GAME, "en")

    tab.page.unroute("**/display/**")
    with tab.page.expect_navigation():
        tab.let_pass(20)
    expect(root).to_have_attribute("lang", "de")
    expect(root).to_have_attribute("data-scheme", "dark")
    expect(tab.page.locator(".pad")).to_be_visible()
    expect(panel).to_be_visible()
    expect(tab.button("Deutsch")).to_be_focused()


@pytest.mark.parametrize("name", ["Dark", "Sound", "Direction buttons", "English"])
def test_the_panel_stays_open_for_every_setting_until_the_player_plays_on(tab, name):
    tab.open_at(MID_GAME)
    panel = open_settings(tab)
    (tab.submit if name == "English" else tab.click)(name)
    expect(tab.button(name)).to_have_attribute("aria-pressed", "true")
    expect(panel).to_be_visible()
    tab.play("L")
    expect(panel).to_be_hidden()
    assert tab.position == after(MID_GAME, "L")


def test_dark_colours_the_page_and_the_browsers_bar_as_a_new_page_would(tab):
    colours = """() => [...document.getElementsByName("theme-color")].map(({ content }) => {
      const { style } = document.createElement("i");
      style.color = content;
      return style.color;
    })"""
    tab.open()
    open_settings(tab)
    tab.button("Dark").click()
    expect(tab.page.locator("html")).to_have_attribute("data-scheme", "dark")
    at_once = set(tab.page.evaluate(colours))
    tab.page.reload()
    assert at_once == set(tab.page.evaluate(colours))


@pytest.mark.parametrize("path", ["/", "/display/"])
def test_a_choice_replaces_the_language_of_the_link_that_is_open(tab, path):
    tab.open(f"{path}?lang=fr")
    if path == "/":
        open_settings(tab)
    tab.submit("Deutsch")
    expect(tab.page.locator("html")).to_have_attribute("lang", "de")


@pytest.mark.parametrize("path", ["/challenge/?word=pie", "/practice/?board=2,4,0/0,0,0/0,0,8"])
def test_a_new_language_keeps_the_game_of_a_link(tab, path):
    tab.open(path)
    board = tab.screen
    panel = open_settings(tab)
    tab.submit("Deutsch")
    expect(panel).to_be_visible()
    assert tab.screen == board
    assert "settings" not in tab.page.url


def test_a_setting_that_is_pressed_before_htmx_has_come_waits_for_it(tab):
    held = []

    def hold(route):
        held.append(route)

    tab.page.route("**/*htmx*.js", hold, times=1)
    tab.page.goto(tab.url, wait_until="commit")
    tab.page.wait_for_function("() => document.readyState !== 'loading'")
    open_settings(tab)
    tab.button("Dark").click()
    expect(tab.page.get_by_text("Not saved yet")).to_be_visible()
    held.pop().continue_()
    expect(tab.page.locator("html")).to_have_attribute("data-scheme", "dark")
