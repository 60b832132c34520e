"""The cue, the ladder, sprinkles and sound."""

from playwright.sync_api import expect

from tests.support.saves import ABOUT_TO_WIN, MID_GAME
from tests.support.server import wait_until

FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name).join()"
LISTEN = """() => {
  Object.assign(window, {notes: [], ticks: []});
  const {start} = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    notes.push(this.frequency.value);
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => ticks.push(pattern);
}"""


def pair_of(value):
    return f"{value},{value},0,0/0,0,0,0/0,0,0,0/0,0,0,4096"


def load_the_extras(tab):
    tab.press(["Shift"])
    tab.until(f"{FETCHED}.includes('sprinkles')")
    tab.page.evaluate(f"import({FETCHED}.split(',').find((name) => name.includes('celebration')))")


def test_the_cue_suits_the_device_covers_no_tile_and_goes_with_the_first_move(tab, phone):
    for one, words in ((tab, "Slide with the arrow keys"), (phone, "Swipe to slide")):
        one.open("/daily/")
        cue = one.page.locator(".cue")
        assert cue.inner_text().strip() == words
        middle = one.centre(cue)[1]
        assert all(
            abs(one.centre(tile)[1] - middle) > 60 for tile in one.page.locator(".tile").all()
        )
        one.play("LD")
        expect(cue).to_have_count(0)
    expect(tab.page.get_by_role("heading", level=1)).to_contain_text("Daily bake")


def test_the_ladder_moves_on_with_the_key_and_back_with_undo(tab, proxy):
    tab.open_at("8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    aim = tab.page.locator("#ladder [aria-current=step]")
    expect(aim).to_have_attribute("title", "Red Velvet")
    slow_reply = proxy.hold()
    tab.press("L")
    expect(aim).to_have_attribute("title", "Mint Chip")
    expect(tab.page.locator("#next")).to_contain_text("Mint Chip")
    expect(tab.page.locator("#ladder .baked")).to_have_count(4)
    slow_reply.release()
    tab.play("u")
    expect(aim).to_have_attribute("title", "Red Velvet")


def test_a_bigger_merge_has_more_sprinkles_and_none_of_it_is_loaded_beforehand(tab):
    counts = []
    for value in (16, 64, 256):
        tab.open_at(pair_of(value))
        assert "sprinkles" not in tab.page.evaluate(FETCHED)
        load_the_extras(tab)
        with tab.animations_frozen():
            tab.play("L")
            tab.until("document.querySelector('.tile .sprinkles')")
            counts.append(tab.page.locator(".sprinkles i").count())
    assert counts == sorted(set(counts))


def test_reduced_motion_leaves_the_confetti_lying_still(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    tab.open_at(ABOUT_TO_WIN)
    with tab.animations_frozen():
        tab.play("L")
        tab.until("document.querySelector('.message .sprinkles')")
        frames = "document.getAnimations().flatMap((one) => one.effect.getKeyframes())"
        assert not any("transform" in frame for frame in tab.page.evaluate(frames))


def test_sound_and_vibration_are_off_until_chosen_and_then_rise_with_the_value(tab):
    def merge(value):
        tab.open_at(pair_of(value))
        tab.page.evaluate(LISTEN)
        tab.page.get_by_role("heading", level=1).click()
        load_the_extras(tab)

    merge(16)
    with tab.animations_frozen():
        tab.play("L")
        tab.until("document.querySelector('.sprinkles')")
    assert tab.page.evaluate(f"[notes, ticks, {FETCHED}.includes('sound')]") == [[], [], False]

    tab.page.get_by_title("Settings").click()
    for name in ("Sound", "Vibration"):
        with tab.page.expect_response("**/display/?part=1"):
            tab.button(name).click()
        expect(tab.button(name)).to_have_attribute("aria-pressed", "true")
    pitches = []
    for value in (8, 256):
        merge(value)
        wait_until(lambda: tab.play("uL") or tab.page.evaluate("notes.length"), "a note")
        pitches.append(tab.page.evaluate("notes[0]"))
        assert tab.page.evaluate("ticks.length")
    assert pitches[0] < pitches[1]


def test_the_settings_close_on_escape_and_on_a_press_elsewhere(tab):
    tab.open_at(MID_GAME)
    load_the_extras(tab)
    for close in (lambda: tab.press(["Escape"]), lambda: tab.page.mouse.click(2, 300)):
        tab.page.get_by_title("Settings").click()
        expect(tab.button("Sound")).to_be_visible()
        close()
        expect(tab.page.locator("#display")).to_be_hidden()
