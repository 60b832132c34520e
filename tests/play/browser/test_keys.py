import pytest
from playwright.sync_api import expect

from tests.support.saves import MID_GAME
from tests.support.tab import after

WASD_POSITIONS = ("KeyW", "KeyA", "KeyS", "KeyD")
LAYOUTS = {
    "QWERTY": "wasd",
    "AZERTY": "zqsd",
    "Dvorak": ",aoe",
    "Colemak": "wars",
    "Cyrillic": "цфыв",
    "Caps Lock": "WASD",
}
# The keys that type w, a, s, d, u and h.
PLACES = {
    "AZERTY": "KeyZ KeyQ KeyS KeyD KeyU KeyH",
    "Dvorak": "Comma KeyA Semicolon KeyH KeyF KeyJ",
    "BÉPO": "BracketRight KeyA KeyK KeyI KeyS Period",
    "Turkish F": "BracketRight KeyF KeyM KeyY KeyA KeyO",
    "Colemak": "KeyW KeyA KeyD KeyG KeyI KeyH",
    "Workman": "KeyR KeyA KeyS KeyW KeyI KeyD",
}
PAIR = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
ROOMY = "0,0,0,0,0/0,0,0,2,0/0,4,0,0,0/0,0,8,0,0/0,0,0,0,0"


def strike(tab, code, key):
    for kind in ("keyDown", "keyUp"):
        tab.devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})


def test_each_arrow_key_moves_its_way(tab):
    tab.open_at(MID_GAME)
    for count, key in enumerate("LURD", start=1):
        tab.play(key)
        assert tab.position == after(MID_GAME, "LURD"[:count])


def test_the_keys_in_the_wasd_position_steer_on_every_layout(tab):
    tab.open_at(PAIR)
    for letters in LAYOUTS.values():
        for code, letter in zip(WASD_POSITIONS, letters, strict=True):
            strike(tab, code, letter)
    tab.settle()
    assert tab.position == after(PAIR, "ULDR" * len(LAYOUTS))


def strike_letters(tab, layout, letters):
    codes = dict(zip("wasduh", PLACES[layout].split(), strict=True))
    for letter in letters:
        strike(tab, codes[letter], letter)
    tab.settle()


@pytest.mark.parametrize("layout", ["AZERTY", "Dvorak", "BÉPO", "Turkish F"])
def test_the_letters_w_a_s_d_steer_from_other_places_too(tab, layout):
    tab.open_at(MID_GAME)
    strike_letters(tab, layout, "awds")
    assert tab.position == after(MID_GAME, "LURD")


@pytest.mark.parametrize("layout", PLACES)
def test_u_undoes_and_h_hints_wherever_a_layout_has_them(tab, layout):
    tab.open_at(MID_GAME)
    tab.play("L")
    strike_letters(tab, layout, "uh")
    expect(tab.page.locator(".note.hint")).to_be_visible()
    assert (tab.position, tab.turn) == (MID_GAME, 2)


def test_the_number_pad_steers_with_num_lock_on_or_off(tab):
    tab.open_at(PAIR)
    for keys in ("2684", ("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft")):
        for digit, key in zip("2684", keys, strict=True):
            strike(tab, f"Numpad{digit}", key)
    tab.settle()
    assert tab.position == after(PAIR, "DRUL" * 2)


def test_fast_keys_all_count_in_order_and_travel_together(tab, proxy):
    keys = "LDRU" * 10
    tab.open_at(PAIR)
    slow_reply = proxy.hold()
    tab.press(keys)
    slow_reply.release()
    tab.settle()
    assert (tab.position, tab.screen) == (after(PAIR, keys),) * 2
    assert len(proxy.batches) <= 4


def test_a_key_that_changes_nothing_nudges_the_board_and_sends_nothing(tab, proxy):
    tab.open_at(PAIR)
    with tab.animations_frozen():
        tab.play("U")
        assert tab.board.evaluate("(board) => board.getAnimations().length") == 1
    expect(tab.speech).to_have_text("No tile moved.")
    assert not proxy.requests


def test_thirty_fast_undos_are_thirty(tab, proxy):
    tab.open_at(ROOMY, "2048")
    tab.play("LDRU" * 8)
    assert tab.turn == 32
    slow_reply = proxy.hold()
    tab.press("u" * 30)
    slow_reply.release()
    tab.settle()
    assert tab.screen == after(ROOMY, "LD", "2048")


def test_a_key_with_a_modifier_is_the_browsers(tab, proxy):
    tab.open_at(MID_GAME)
    for modifier in ("Control", "Alt", "Shift", "Meta"):
        tab.page.keyboard.press(f"{modifier}+ArrowUp")
    tab.settle()
    assert not proxy.requests


def test_arrows_scroll_for_a_reader_once_half_the_board_is_out_of_view(tab, proxy):
    tab.open_at(MID_GAME)
    _, middle = tab.centre()
    tab.page.evaluate(f"scrollTo(0, {middle - 5})")
    tab.play("L")
    assert tab.page.evaluate("scrollY") == middle - 5

    tab.page.evaluate(f"scrollTo(0, {middle + 5})")
    tab.press("D")
    tab.until(f"scrollY > {middle + 5}")
    assert proxy.batches == ["L"]


def test_arrows_in_the_question_choose_a_size_and_move_nothing(tab, proxy):
    tab.open_at(MID_GAME)
    tab.click("change the board size")
    tab.press("L")
    tab.page.get_by_label("4×4").focus()
    tab.play("R")
    expect(tab.page.get_by_label("5×5")).to_be_checked()
    assert not proxy.requests


def test_u_undoes_on_every_layout(tab):
    tab.open_at(MID_GAME)
    for letter in ("u", "U", "\N{CYRILLIC SMALL LETTER GHE}"):
        tab.play("L")
        strike(tab, "KeyU", letter)
        tab.settle()
    assert (tab.position, tab.turn) == (MID_GAME, 6)


def test_a_direction_key_before_start_deals(tab):
    tab.open("/2048/")
    tab.play("L")
    assert (tab.state["status"], tab.board.locator(".tile").count()) == ("playing", 2)
