from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http.client import HTTPConnection
from itertools import count

import pytest
from playwright.sync_api import expect

from game.coach.habits.row import ROW
from game.coach.lapses import find_lapse
from game.coach.plan import HABITS, PLAN
from game.coach.review import review
from game.domain.board import slide
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from game.gate import Gate
from lab.games import steps
from lab.players import corner, following, random_moves
from lab.pupils import all_but, lost_game
from tests.replay.lost_game import ENDING, GAMES, RECORDING
from tests.support.checkers import violations
from tests.support.page import Page
from tests.support.recordings import address_of, played
from tests.support.visitor import HTMX, Visitor

REVIEW = f"{address_of(ENDING)}review/"
UNDER_WAY = "64,8,0,0/4,0,0,0/0,0,0,0/0,0,0,2"


def recording_of(game, seed):
    return Recording(Opening("classic", seed), "".join(step.direction for step in game))


@cache
def lost_without(habit):
    player = following(all_but(habit))
    return next(recording_of(game, seed) for seed in count() if (game := lost_game(player, seed)))


@pytest.mark.parametrize("habit", PLAN, ids=lambda habit: habit.id)
def test_a_lost_game_opens_on_its_habit_with_no_playout(client, monkeypatch, habit):
    monkeypatch.delattr("game.coach.playouts.CarefulPlayer.lasts")
    page = Page(client.get(address_of(lost_without(habit))))
    assert page.values("data-habit") == [habit.id]
    assert habit.rule in page.text
    assert page.find(role="cell", **{"class": "marked"})
    assert not page.values("data-moment")
    assert f"/tips/#{habit.id}" in page.values("href")
    assert Page(client.get("/tips/")).find(id=habit.id)


def test_the_rows_example_is_no_move_that_built_on_the_corners_other_side():
    game = list(steps(corner, 1))
    lapse = find_lapse([step.board for step in game], [step.direction for step in game])
    assert (lapse.habit, lapse.home.corner) == (ROW, 12)
    poor, good = (slide(lapse.board, way).board.cells for way in (lapse.played, lapse.better))
    assert max(poor[8], poor[13]) < max(good[8], good[13])


def test_try_from_here_at_a_turning_point_leads_back_to_the_turning_points(client):
    links = Page(client.get(REVIEW)).values("href")
    link = next(link for link in links if "from=" in link and "habit=" not in link)
    assert f"{REVIEW}#turning-points" in Page(client.get(link)).values("href")


def test_try_it_opens_the_board_that_is_shown(client):
    page = Page(client.get(address_of(RECORDING)))
    (link,) = [link for link in page.values("href") if "habit=" in link]
    (label,) = [text for text in page.values("aria-label") if "board before move" in text]
    assert Visitor(link).board == str(GAMES[int(label.split()[-1]) - 1].board)


@pytest.mark.parametrize("seed", [3, 5, 6])
def test_try_it_hints_the_move_that_the_review_called_better(client, seed):
    page = Page(client.get(address_of(recording_of(steps(random_moves, seed), seed))))
    (link,) = [link for link in page.values("href") if "habit=" in link]
    assert f"Better: {Visitor(link).hint().state['hint']}" in page.text


def test_a_game_that_kept_every_habit_or_was_won_is_told_so(client):
    games = ((list(steps(following(PLAN), seed)), seed) for seed in count())
    won = next(recording_of(*each) for each in games if each[0][-1].after.top_tile >= 2048)
    for recording, words in ((lost_without(None), "kept every habit"), (won, "was won")):
        page = Page(client.get(address_of(recording)))
        assert words in page.text
        assert not page.values("data-habit")
        assert page.find("details", id="turning-points")


@pytest.mark.parametrize(
    "recording",
    [
        RECORDING._replace(letters=RECORDING.letters[:-1]),
        ENDING,
        played(Opening("classic", 1, position=parse_board("2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2")))[
            0
        ],
    ],
    ids=["unfinished", "four moves", "handed a 2048"],
)
def test_a_game_that_cannot_be_judged_gets_only_its_turning_points(client, recording):
    page = Page(client.get(address_of(recording)))
    assert not page.values("data-habit")
    assert not page.find("div", **{"class": "praise card"})
    assert page.find("details", id="turning-points")


def test_each_turning_point_has_its_moves_and_a_position_to_try(client):
    page = Page(client.get(REVIEW, headers=HTMX))
    points = review(ENDING.first_game(), ENDING.directions).turning_points
    moments = page.find("article")
    tries = [link for link in page.values("href") if link.startswith("/practice/")]
    assert points
    for moment, link, point in zip(moments, tries, points, strict=True):
        at = int(moment["data-moment"])
        assert (moment["data-played"], moment["data-better"]) == (
            RECORDING.letters[at],
            point.better,
        )
        assert f"Played: {point.played.name.title()} Better: " in page.text
        practice = Visitor(link)
        assert (practice.board, practice.edition) == (str(GAMES[at].board), "halloween")
    # A friend may be reading.
    assert "you" not in page.text.lower().split()


def test_a_reason_says_which_gold_cupcake_and_marks_it(client):
    board = parse_board("2,4096,0,4096/8,16,8,2/128,2,16,8/4,128,32,16")
    recording = Recording(Opening("classic", 1), "U", Checkpoint(board, 90_000, 4000))
    page = Page(client.get(f"{address_of(recording)}review/", headers=HTMX))
    assert "(Gold Cupcake 8192)" in page.text
    assert len(page.find(role="cell", **{"class": "marked"})) == 2


def test_the_review_is_a_partial_for_htmx_and_otherwise_a_page_with_the_habit(client):
    address = f"{address_of(RECORDING)}review/"
    partial, whole = client.get(address, headers=HTMX), client.get(address)
    assert "<html" not in partial.text
    assert Page(whole).values("data-habit")[0] in HABITS
    assert Page(partial).text in Page(whole).text
    assert "HX-Request" in partial["Vary"]


@pytest.mark.parametrize(
    ("opening", "moves", "words"),
    [
        (Opening("classic", 1), 6, "No single move"),
        (Opening("classic", 1), 0, "at least one move"),
        (Opening("classic", 1, 5), 6, "reviews 4×4 games"),
    ],
)
def test_a_review_says_what_it_has_not_found(client, opening, moves, words):
    page = Page(client.get(f"{address_of(played(opening, moves)[0])}review/"))
    assert words in page.text
    assert not page.values("data-moment")


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_busy_coach_says_when_to_come_back_and_holds_up_no_habit(client, monkeypatch, headers):
    gate = Gate(waiting=0, patience=0, retry_after=2)
    monkeypatch.setattr("game.replay.review.REVIEWS", gate)
    with gate.turn():
        response = client.get(REVIEW, headers=headers)
        assert Page(client.get(address_of(RECORDING))).values("data-habit")
    assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert ("Refresh" in response) == (not headers)


def test_a_busy_worker_hangs_up_so_that_a_retry_may_reach_another(server):
    def ask(_):
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("GET", f"{address_of(RECORDING)}review/", headers=HTMX)
        response = connection.getresponse()
        connection.close()
        return response.status, response.headers["Connection"]

    with ThreadPoolExecutor(12) as threads:
        assert set(threads.map(ask, range(12))) == {(200, "keep-alive"), (503, "close")}


def test_the_habit_is_short_and_in_view_on_a_phone_without_javascript(scriptless):
    scriptless.resize(390, 664)
    # The longest sentence.
    scriptless.open(f"{address_of(lost_without(HABITS['row']))}#review")
    card = scriptless.page.locator("[data-habit]")
    expect(card).to_be_in_viewport(ratio=1)
    words = " ".join(card.locator("h2, .moral").all_inner_texts()).split()
    assert 20 < len(words) <= 40
    scriptless.page.get_by_text("Turning points").click()
    scriptless.page.get_by_role("link", name="Ask the coach").click()
    expect(scriptless.page.get_by_text("What went well")).to_be_attached()


def test_turning_points_come_only_when_asked_for_even_after_a_busy_coach_and_a_fault(tab):
    tab.may_fail_requests = True
    answers = [{"status": 503, "headers": {"Retry-After": "2"}}, {"body": "Somebody else's page"}]
    tab.page.route("**/review/?part=1", lambda route: route.fulfill(**answers.pop(0)), times=2)
    tab.open(f"{address_of(ENDING)}#review")
    tab.let_pass(5)
    assert len(answers) == 2
    tab.page.get_by_text("Turning points").click()
    status = tab.page.locator("#findings [role=status]")
    for news in ("busy", "out of reach"):
        expect(status).to_contain_text(news)
        tab.let_pass(3)
    # htmx logs the 503.
    tab.errors[:] = [error for error in tab.errors if "Error Code 503" not in error]
    moment = tab.page.locator("[data-moment]").first
    at = int(moment.get_attribute("data-moment"))
    moment.get_by_role("link", name="Watch it").click()
    assert tab.position == str(GAMES[at].board)
    assert violations(tab) == []
    tab.resize(195, 422)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 195


def test_play_again_deals_a_new_game_only_in_place_of_a_finished_one(scriptless):
    for position, is_dealt in (("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2", True), (UNDER_WAY, False)):
        scriptless.open_at(position)
        scriptless.open(f"{address_of(RECORDING._replace(opening=Opening('classic', 1)))}#review")
        with scriptless.page.expect_navigation():
            scriptless.page.get_by_text("Play again").click()
        assert (scriptless.position != position) is is_dealt
        assert scriptless.state["status"] == "playing"


@pytest.mark.parametrize("path", ["/challenge/?word=tiger", "/daily/?today=2026-01-01"])
def test_play_again_deals_the_challenge_or_daily_bake_that_was_reviewed(path):
    visitor = Visitor(path)
    opening, address = visitor.board, visitor.address
    while visitor.state["status"] != "over":
        visitor.move("LDRU" * 8, today="2026-01-01")
    review = Page(visitor.client.get(f"{address}replay/?today=2026-01-01", follow=True))
    assert f"{address}new/" in review.values("action")
    fields = {field["name"]: field["value"] for field in review.find("input", type="hidden")}
    visitor.post(f"{address}new/", False, **fields)
    assert visitor.open(path).board == opening
