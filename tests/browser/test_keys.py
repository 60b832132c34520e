from playwright.sync_api import expect

from tests.browser.tab import after
from tests.support.saves import MID_GAME

WASD_POSITIONS = ("KeyW", "KeyA", "KeyS", "KeyD")
LAYOUTS = {"QWERTY": "wasd", "AZERTY": "zqsd", "Cyrillic": "цфыв", "Caps Lock": "WASD"}
PAIR = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"


def strike(tab, code, key):
    for kind in ("keyDown", "keyUp"):
        tab.devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})


def test_each_arrow_key_moves_its_way(tab):
    tab.open_at(MID_GAME)
    for count, key in enumerate("LURD", start=1):
        tab.play(key)
        assert tab.position == after(MID_GAME, "LURD"[:count])


def test_the_keys_in_the_wasd_position_steer_on_every_layout(tab, proxy):
    tab.open_at(PAIR)
    for letters in LAYOUTS.values():
        for code, letter in zip(WASD_POSITIONS, letters, strict=True):
            strike(tab, code, letter)
    tab.settle()
    assert "".join(proxy.batches) == "ULDR" * len(LAYOUTS)


def test_fast_keys_all_count_in_order_and_travel_together(tab, proxy):
    keys = "LDRU" * 10
    tab.open_at(PAIR)
    slow_reply = proxy.hold()
    tab.press(keys)
    slow_reply.release()
    tab.settle()
    assert proxy.batches == [keys[0], keys[1:33], keys[33:]]
    assert tab.position == after(PAIR, keys)


def test_a_short_slide_starts_before_the_reply_and_never_blocks_the_next_key(tab, proxy):
    tab.open_at(MID_GAME)
    slow_reply = proxy.hold()
    with tab.animations_frozen():
        tab.press("L")
        durations = tab.page.evaluate(
            "document.getAnimations().map((one) => one.effect.getTiming().duration)"
        )
        tab.press("U")
        slow_reply.release()
        tab.settle()
    assert durations
    assert all(80 <= duration <= 120 for duration in durations)
    assert tab.position == after(MID_GAME, "LU")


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
