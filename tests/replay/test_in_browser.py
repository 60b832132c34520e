from playwright.sync_api import expect

from game.domain.opening import Opening
from tests.replay.lost_game import ENDING, GAMES, START
from tests.support.checkers import violations
from tests.support.stories import address_of, played, stored

# Not 4×4, so that no review has to be worked out.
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
    tab.page.get_by_role("link", name="First Holly").click()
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
    tab.page.route("**/review/", lambda route: route.fulfill(body="Not needed here"), times=1)
    tab.open(f"/game/{link['code']}/?at=0")
    tab.page.get_by_role("link", name="To the end").click()
    assert (tab.screen, int(tab.state["score"])) == (link["board"], link["score"])


def test_the_review_comes_by_itself_after_a_busy_coach_and_a_fault(tab):
    tab.may_fail_requests = True
    answers = [{"status": 503, "headers": {"Retry-After": "2"}}, {"body": "Somebody else's page"}]
    tab.page.route("**/review/", lambda route: route.fulfill(**answers.pop(0)), times=2)
    tab.open(address_of(ENDING))
    status = tab.page.locator("#findings [role=status]")
    for news in ("in the queue", "can't be reached"):
        expect(status).to_contain_text(news)
        tab.let_pass(3)
    moment = tab.page.locator("[data-moment]").first
    at = int(moment.get_attribute("data-moment"))
    moment.get_by_role("link", name="Watch it").click()
    assert at >= START
    assert_shows(tab, at, GAMES)
    expect(tab.board).to_be_in_viewport(ratio=1)
    assert violations(tab) == []
    tab.resize(195, 422)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 195


def test_without_javascript_the_links_and_the_slider_work(scriptless):
    page = scriptless.page
    scriptless.open(address_of(ENDING))
    expect(page.locator("#play")).to_be_hidden()
    page.get_by_role("link", name="To the start").click()
    expect(scriptless.board).to_have_attribute("data-board", str(GAMES[START].board))
    page.locator("#slider").press("ArrowRight")
    scriptless.submit("Go to this move")
    expect(scriptless.board).to_have_attribute("data-board", str(GAMES[START + 1].board))
    page.locator("#chart").click()
    expect(scriptless.board).to_have_attribute("data-board", str(GAMES[START + 2].board))
    page.get_by_role("link", name="Read the review").click()
    expect(page.locator("[data-moment]").first).to_be_visible()
