from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from game import coach
from game.domain.board import Board
from game.domain.opening import Opening
from game.play.modes.daily import opening_on
from tests.replay.lost_game import ENDING, START
from tests.replay.lost_game import GAMES as LOST_GAMES
from tests.support.checkers import violations
from tests.support.recordings import address_of, played, stored, tidy_recording

RECORDING, GAMES = played()
SMALL, SMALL_GAMES = played(Opening("christmas", 77, 3))
LAST = len(SMALL.letters)


def assert_shows(tab, at, games=SMALL_GAMES):
    board = str(games[at].board)
    assert (tab.screen, tab.position, int(tab.state["score"])) == (board, board, games[at].score)
    assert tab.page.locator("#slider").input_value() == str(at)


def test_buttons_keys_the_slider_and_the_chart_all_lead_to_their_move(tab):
    tab.open(address_of(SMALL))
    for name, at in (("Previous move", LAST - 1), ("To the start", 0), ("Next move", 1)):
        tab.page.get_by_role("link", name=name).click()
        assert_shows(tab, at)
    tab.press("RRRL")
    assert_shows(tab, 3)
    tab.page.locator("#slider").fill("20")
    assert_shows(tab, 20)
    tab.page.get_by_role("link", name="Holly: first at move").click()
    assert_shows(tab, next(game.moves for game in SMALL_GAMES if 16 in game.board.cells))
    tab.page.locator("#chart").click()
    assert abs(int(tab.state["at"]) - LAST / 2) < 1
    assert tab.save is None


def test_it_plays_to_the_end_with_no_network_and_pauses(tab):
    tab.open(address_of(SMALL))
    tab.page.locator("#speed").select_option("Slow")
    tab.button("Play").click()
    tab.let_pass(0.7)
    tab.button("Pause").click()
    tab.let_pass(5)
    assert_shows(tab, 1)
    tab.page.locator("#slider").fill(str(LAST - 6))
    requests = []
    tab.page.once("request", lambda request: requests.append(request.url))
    tab.page.locator("#speed").select_option("Zoom")
    tab.button("Play").click()
    expect(tab.button("Play")).to_be_visible()
    assert_shows(tab, LAST)
    assert requests == []


def test_a_step_slides_the_tiles_forwards_and_back(tab):
    tab.open(f"{address_of(SMALL)}?at=10")
    with tab.animations_frozen():
        for key in "RL":
            tab.finish_animations()
            tab.press(key)
            assert tab.page.evaluate(
                "document.getAnimations().some((one) => one.effect.target.matches('.tile,.ghost'))"
            )


def test_the_script_follows_a_game_through_its_win(tab):
    link = stored("practice, through the win")
    tab.open(f"/game/{link['code']}/?at=0")
    tab.page.get_by_role("link", name="To the end").click()
    assert (tab.screen, int(tab.state["score"])) == (link["board"], link["score"])


@pytest.mark.parametrize("control", ["#speed", "#slider"])
def test_the_keys_still_work_after_the_speed_or_the_slider(tab, control):
    tab.open(f"{address_of(SMALL)}?at=10")
    for key, at in (("ArrowRight", 11), ("End", LAST), ("ArrowLeft", LAST - 1), ("Home", 0)):
        tab.page.locator(control).press(key)
        assert_shows(tab, at)
    tab.page.locator(control).press("Space")
    expect(tab.button("Pause")).to_be_visible()
    assert tab.page.locator("#speed").input_value() == "4"


def test_a_reload_stays_at_its_move_and_keeps_the_score_to_beat(tab):
    tab.open(f"{address_of(SMALL)}?rival=500,64,70&lang=en")
    tab.press("LL")
    tab.page.reload()
    assert_shows(tab, LAST - 2)
    expect(tab.page.locator(".versus")).to_contain_text("500")
    assert "lang" not in tab.page.url


@pytest.mark.parametrize("screen", [(320, 568), (390, 664), (667, 375)])
def test_the_charts_tiles_are_big_and_apart_and_bring_the_board_into_view(tab, screen):
    tab.resize(*screen)
    tab.open(address_of(tidy_recording(Opening("classic", 1, 6), 300)))
    faces = tab.page.locator(".milestones .face")
    boxes = [face.bounding_box() for face in faces.all()]
    assert [round(box["width"]) for box in boxes] == [44] * 5
    assert all(right["x"] - left["x"] >= 48 for left, right in pairwise(boxes))
    faces.first.evaluate("face => face.scrollIntoView({block: 'center'})")
    faces.first.click()
    expect(tab.board).to_be_in_viewport(ratio=1)


def test_a_gold_tiles_number_is_dark_on_its_light_label_in_the_dark(tab):
    tab.page.emulate_media(color_scheme="dark")
    tab.open(address_of(played(Opening("classic", 1, 3, Board((4096, *[0] * 8))), 1)[0]))
    expect(tab.page.locator(".result .face b")).to_have_css("color", "rgb(61, 32, 41)")


def test_a_hint_comes_after_a_busy_coach_and_play_goes_on_from_there(tab):
    tab.may_fail_requests = True
    busy = {"status": 503, "headers": {"Retry-After": "2"}}
    tab.page.route("**/?hint=1*", lambda route: route.fulfill(**busy), times=1)
    tab.open(address_of(RECORDING))
    tab.page.locator("#slider").fill("30")
    tab.page.locator("#hint").click()
    expect(tab.page.locator("#advice")).to_contain_text("busy")
    tab.let_pass(3)
    direction = coach.advise(GAMES[30].board).direction
    expect(tab.page.locator(f"#better.way-{direction}")).to_be_visible()
    assert violations(tab) == []
    tab.press("R")
    tab.page.locator("#hint").click()
    expect(tab.page.locator("#better")).to_be_hidden()
    expect(tab.page.locator("#advice")).to_be_empty()
    with tab.page.expect_navigation():
        tab.page.locator("#retry").click()
    expect(tab.board).to_have_attribute("data-board", str(GAMES[31].board))
    tab.page.go_back()
    assert_shows(tab, 31, GAMES)
    tab.resize(195, 422)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 195


def assert_hints(tab, at):
    direction = coach.advise(GAMES[at].board).direction
    expect(tab.board).to_have_attribute("data-at", str(at))
    expect(tab.page.locator("[data-hint]")).to_have_attribute("data-hint", direction)
    expect(tab.page.locator(f"#better.way-{direction}")).to_be_visible()
    expect(tab.button("Hint")).to_have_attribute("aria-pressed", "true")


def test_hint_stays_on_through_steps_a_reload_and_playing_until_it_is_turned_off(tab):
    tab.open(f"{address_of(RECORDING)}?at=30")
    tab.button("Hint").press("Space")
    assert_hints(tab, 30)
    for keys, at in (("R", 31), ("RRRRR", 36), ("L", 35)):
        tab.press(keys)
        assert_hints(tab, at)
    tab.page.reload()
    tab.page.get_by_role("link", name="Next move").click()
    assert_hints(tab, 36)
    tab.button("Play").click()
    tab.let_pass(0.3)
    expect(tab.page.locator("#better")).to_be_hidden()
    tab.button("Pause").click()
    assert_hints(tab, int(tab.state["at"]))
    tab.button("Hint").click()
    tab.press("R")
    expect(tab.page.locator("#advice")).to_be_hidden()
    assert "hint" not in tab.page.url


def test_without_javascript_hint_and_numbers_stay_on_while_stepping(scriptless):
    scriptless.open(f"{address_of(RECORDING)}?at=30")
    for name in ("Hint", "Numbers"):
        scriptless.button(name).click()
    scriptless.page.get_by_role("link", name="Next move").click()
    assert_hints(scriptless, 31)
    scriptless.button("Hint").click()
    expect(scriptless.page.locator("[data-hint]")).to_have_count(0)
    expect(scriptless.board.locator(".face b").first).to_be_visible()


def test_numbers_switches_the_board_and_the_turning_points_and_stores_nothing(tab):
    tab.open(address_of(ENDING))
    numbers = [tab.page.locator(f"{where} .face b").first for where in (".board", "[data-moment]")]
    for is_on in (True, False):
        tab.button("Numbers").click()
        tab.press("L")
        for _ in ("at once", "after a reload"):
            for number in numbers:
                expect(number).to_be_visible(visible=is_on)
            tab.page.reload()
    assert tab.save is None


def test_watch_it_shows_the_turning_points_number_and_arrows(tab):
    tab.open(address_of(ENDING))
    moment = tab.page.locator("[data-moment]").first
    at, *ways = (moment.get_attribute(f"data-{name}") for name in ("moment", "played", "better"))
    expect(moment).to_contain_text(str(int(at) + 1))
    assert violations(tab) == []
    moment.get_by_role("link", name="Watch it").click()
    dot, needle = (tab.page.locator(name).first.bounding_box() for name in ("#dots *", "#needle"))
    assert abs(dot["x"] + dot["width"] / 2 - needle["x"] - needle["width"] / 2) < 1
    for _ in ("at once", "after a reload"):
        assert_shows(tab, int(at), LOST_GAMES)
        expect(tab.board).to_be_in_viewport(ratio=1)
        assert f"Move {int(at) + 1} " in tab.page.locator("#readout").inner_text()
        for kind, way in zip(("played", "better"), ways, strict=True):
            expect(tab.page.locator(f"#{kind}.way-{way}")).to_be_visible()
        tab.page.reload()


def test_a_bake_is_todays_by_the_readers_own_date(chromium, server):
    # These clocks are 25 hours apart, so they never have one date.
    zones = ("Pacific/Kiritimati", "Pacific/Pago_Pago")
    bakes = [played(opening_on(datetime.now(ZoneInfo(zone)).date()), 5)[0] for zone in zones]
    for zone, todays in zip(zones, bakes, strict=True):
        with chromium.new_context(timezone_id=zone) as context:
            page = context.new_page()
            for bake in sorted(bakes, key=lambda bake: bake == todays):
                page.goto(server.url + address_of(bake))
                assert page.locator("#spoiler").is_visible() == (bake == todays)
            page.get_by_role("link", name="Play it first").click()
            deal = str(todays.first_game().board)
            expect(page.locator(".board")).to_have_attribute("data-board", deal)


def test_without_javascript_the_links_and_the_slider_work(scriptless):
    page = scriptless.page
    scriptless.open(address_of(ENDING))
    expect(page.locator("#play")).to_be_hidden()
    page.get_by_role("link", name="To the start").click()
    expect(scriptless.board).to_have_attribute("data-board", str(LOST_GAMES[START].board))
    page.locator("#slider").press("ArrowRight")
    scriptless.submit("Go to this move")
    expect(scriptless.board).to_have_attribute("data-board", str(LOST_GAMES[START + 1].board))
    page.locator("#chart").click()
    expect(scriptless.board).to_have_attribute("data-board", str(LOST_GAMES[START + 2].board))
