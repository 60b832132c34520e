"""Screen readers, keyboards, and the player's wishes about colour and motion."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.saves import MID_GAME
from tests.support.scenes import every_state
from tests.support.tab import Tab, after, prepare

TABBABLE = "a:visible, button:enabled:visible, summary"
FOCUS_IS_SEEN = """() => {
  const focused = document.activeElement;
  const {x, y, width, height} = focused.getBoundingClientRect();
  const isOnTop = focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return isOnTop && getComputedStyle(focused).outlineStyle === "solid";
}"""
MOTIONS = """document.getAnimations().flatMap((one) => one.effect.getKeyframes())
  .filter((frame) => ["translate", "scale", "rotate", "transform"].some((name) => name in frame))
"""


def page_colour(tab):
    return tab.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")


def test_a_screen_reader_gets_the_board_as_a_table(tab):
    tab.open_at("2,0,0/0,4096,0/0,0,16")
    nodes = tab.devtools.send("Accessibility.getFullAXTree")["nodes"]

    def names(role):
        return [node["name"]["value"] for node in nodes if node["role"]["value"] == role]

    gap = ["empty"] * 3
    assert (names("table"), len(names("row"))) == (["Board"], 3)
    assert names("cell") == ["Vanilla 2", *gap, "Gold Cupcake 4096", *gap, "Red Velvet 16"]
    assert {"Up", "Down", "Left", "Right"} <= set(names("button"))
    assert len(names("status")) == 2


def test_one_lasting_live_region_tells_what_each_move_did(tab):
    tab.open_at("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    region = tab.speech.element_handle()
    tab.play("L")
    assert region.text_content().startswith("Left. Merged into Strawberry 4. New ")
    assert region.text_content().endswith("Score 4.")
    tab.play("u")
    assert region.text_content() == "Move undone. Score 0."


@pytest.mark.parametrize("screen", [(320, 568), (1366, 768)], ids=str)
def test_tab_reaches_every_control_and_shows_where_it_is(tab, screen):
    tab.resize(*screen)
    tab.open_at(MID_GAME)
    for control in tab.page.locator(TABBABLE).element_handles():
        tab.press(["Tab"])
        assert control.evaluate(f"(one) => one === document.activeElement && ({FOCUS_IS_SEEN})()")


def test_focus_stays_on_a_direction_button_across_swaps(tab):
    tab.open_at(MID_GAME)
    tab.button("Left").focus()
    tab.play(["Enter"])
    assert tab.turn == 1
    expect(tab.button("Left")).to_be_focused()


def test_focus_stays_in_the_game_when_its_button_is_disabled(tab):
    tab.open_at(MID_GAME)
    tab.play("L")
    tab.button("Undo").press("Enter")
    tab.settle()
    expect(tab.page.locator("#game")).to_be_focused()
    expect(tab.board).to_have_css("outline-style", "solid")


def test_the_question_takes_the_focus_but_not_the_key_that_opened_it(tab, proxy):
    tab.open_at(MID_GAME, score=500)
    tab.button("New game").focus()
    for _ in range(3):
        tab.page.keyboard.down("Enter")
    tab.page.keyboard.up("Enter")
    expect(tab.button("Start new game")).to_be_focused()
    tab.play(["Escape"])
    expect(tab.button("New game")).to_be_focused()
    assert not proxy.requests


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_follows_the_players_wish(tab, proxy, wish, moves):
    tab.page.emulate_media(reduced_motion=wish)
    tab.open_at("1024,0,0,1024/0,0,0,0/0,0,0,0/0,0,0,2")
    seen = []
    with tab.animations_frozen():
        tab.play("h")
        seen.append(tab.page.evaluate(MOTIONS))
        slow_reply = proxy.hold()
        tab.press("L")
        seen.append(tab.page.evaluate(MOTIONS))
        slow_reply.release()
        tab.settle()
        seen.append(tab.page.evaluate(MOTIONS))
    assert list(map(bool, seen)) == [moves] * 3


def test_forced_colours_keep_the_cupcakes_and_outline_the_rest(tab, proxy):
    tab.page.emulate_media(forced_colors="active")
    states = every_state(tab, proxy, "classic")
    assert next(states) == "hint"
    expect(tab.board).to_have_css("outline-style", "solid")
    expect(tab.board.locator(".face").first).to_have_css("background-color", "rgb(118, 70, 179)")
    tab.click("Numbers")
    expect(tab.button("Numbers")).to_have_css("border-top-width", "3px")
    expect(tab.button("Hint")).to_have_css("border-top-width", "1px")


@pytest.mark.parametrize(
    ("system", "choice", "path"), [("light", "Dark", "/about/"), ("dark", "Light", "/")]
)
def test_the_chosen_scheme_wins_before_any_script_runs(scriptless, system, choice, path):
    scriptless.page.emulate_media(color_scheme=choice.lower())
    scriptless.open("/display/")
    chosen = page_colour(scriptless)
    scriptless.page.emulate_media(color_scheme=system)
    assert page_colour(scriptless) != chosen
    scriptless.submit(choice)
    scriptless.open(path)
    assert page_colour(scriptless) == chosen


def test_forced_dark_mode_leaves_a_page_alone_once_light_is_chosen(tab):
    tab.set_cookie("cupcakes_scheme", "light")
    tab.page.emulate_media(color_scheme="dark")
    tab.open_at(MID_GAME, "2048")

    def picture():
        return Image.open(io.BytesIO(tab.board.screenshot())).convert("L").reduce(8)

    light = picture()
    tab.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    try:
        tab.page.reload()
        assert ImageChops.difference(picture(), light).getextrema()[1] < 24
    finally:
        tab.devtools.send("Emulation.setAutoDarkModeOverride", {})


def test_a_browser_too_old_for_the_scripts_gets_the_plain_forms_and_the_reason(chromium, server):
    with chromium.new_context() as context:
        context.add_init_script("delete window.structuredClone")
        tab = Tab(prepare(context).new_page(), server.url)
        tab.open_at(MID_GAME)
        expect(tab.page.get_by_text("too old for keys and swipes")).to_be_visible()
        tab.press("U")
        tab.submit("Left")
        assert (tab.position, tab.errors) == (after(MID_GAME, "L"), [])
