from playwright.sync_api import expect

from game.domain.rules import SIZES
from tests.support.saves import ABOUT_TO_LOSE, MID_GAME


def test_a_size_is_chosen_by_keyboard_and_kept_by_the_next_new_game(tab):
    tab.open_at(MID_GAME)
    tab.click("change the board size")
    tab.page.get_by_label("4×4").focus()
    tab.play(["R", "Enter"])
    assert tab.state["size"] == "5"
    expect(tab.button("change the board size")).to_contain_text("5×5")
    expect(tab.button("Hint")).to_be_disabled()

    tab.click("New game")
    assert (tab.state["size"], tab.turn) == ("5", 2)


def test_another_size_can_be_chosen_at_game_over(tab):
    tab.open_at(ABOUT_TO_LOSE)
    tab.play("L")
    tab.click("Change the board size")
    tab.click("Cancel")
    assert tab.state["status"] == "over"
    tab.click("Change the board size")
    tab.page.get_by_label("5×5").check()
    tab.click("Start new game")
    assert (tab.state["status"], tab.state["size"]) == ("playing", "5")


def test_and_without_javascript(scriptless):
    scriptless.open_at(ABOUT_TO_LOSE)
    for button in ("Left", "Change the board size"):
        scriptless.submit(button)
    scriptless.page.get_by_label("3×3").check()
    scriptless.submit("Start new game")
    expect(scriptless.board).to_have_attribute("data-size", "3")


def test_a_size_with_no_review_ends_with_a_replay_that_lands_on_the_board(tab):
    tab.open("/practice/?board=0,8,16/32,64,128/8,16,32")
    tab.play("L")
    last = tab.position
    tab.finish_animations()
    tab.message.get_by_role("link", name="Replay").click()
    tab.page.wait_for_url("**/game/**")
    expect(tab.board).to_be_in_viewport(ratio=1)
    assert tab.position == last


def test_the_smallest_board_says_what_wins_and_names_it_at_the_win(tab):
    tab.open_at(MID_GAME)
    tab.click("change the board size")
    tab.page.get_by_label("3×3").check()
    tab.click("Start new game")
    expect(tab.page.locator(".goal")).to_contain_text("the goal is: Cookies and Cream 256")

    tab.open_at("128,128,0/0,0,0/0,0,0")
    tab.play("L")
    expect(tab.message).to_contain_text("You baked: Cookies and Cream")


def test_every_size_fits_a_small_screen_and_slides_to_the_far_square(tab):
    for size in SIZES:
        rows = [["0"] * size for _ in range(size)]
        rows[0][0] = "2"
        tab.open_at("/".join(map(",".join, rows)))
        far_square = tab.board.get_by_role("cell").nth(size - 1).bounding_box()
        assert far_square["x"] + far_square["width"] <= 320
        assert far_square["width"] >= 44

        tile = tab.page.locator(".tile").element_handle()
        tab.play("R")
        tab.finish_animations()
        assert tab.centre(tile) == tab.centre(tab.board.get_by_role("cell").nth(size - 1))
