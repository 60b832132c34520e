import re
from functools import cache
from itertools import count

import pytest
from playwright.sync_api import expect

from game.coach.plan import HABITS, PLAN
from game.domain.board import slide
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.recording import replay
from game.saves.saved_game import SavedGame
from lab.games import steps
from lab.players import corner, following, random_moves
from lab.pupils import all_but, lost_game, recording_of
from tests.replay.lost_game import ENDING, RECORDING
from tests.replay.verdicts import card_in
from tests.support.page import Page
from tests.support.recordings import address_of, played
from tests.support.saves import session_holding
from tests.support.visitor import Visitor


@cache
def lost_without(habit):
    player = following(all_but(habit))
    return next(recording_of(game, seed) for seed in count() if (game := lost_game(player, seed)))


@pytest.mark.parametrize("habit", PLAN, ids=lambda habit: habit.id)
def test_a_lost_game_opens_on_its_habit(client, habit):
    page = Page(client.get(address_of(lost_without(habit))))
    assert page.values("data-habit") == [habit.id]
    assert habit.rule in page.text
    assert page.find(role="cell", **{"class": "marked"})
    [start] = page.find("button", id="coach-start", **{"class": "main"})
    assert f"habit={habit.id}&home={page.values('data-home')[0]}" in start["formaction"]
    assert f"/tips/#{habit.id}" in page.values("href")
    assert Page(client.get("/tips/")).find(id=habit.id)


def test_the_rows_example_is_no_move_that_built_on_the_corners_other_side(client):
    lapse = card_in(client.get(address_of(recording_of(steps(corner, 1), 1))).text)
    assert (lapse.habit, "Bottom left" in lapse.text) == ("row", True)
    poor, good = (slide(lapse.board, way).board.cells for way in (lapse.played, lapse.better))
    assert max(poor[8], poor[13]) < max(good[8], good[13])


def test_try_it_opens_the_board_that_is_shown(client):
    recording = lost_without(HABITS["row"])
    page = Page(client.get(address_of(recording)))
    (link,) = [link for link in page.values("href") if "habit=" in link]
    (label,) = [text for text in page.values("aria-label") if "board before move" in text][:1]
    assert Visitor(link).board == str(list(replay(recording))[int(label.split()[-1]) - 1].board)


@pytest.mark.parametrize("seed", [3, 5, 6])
def test_try_it_hints_the_move_that_the_review_called_better(client, seed):
    card = card_in(client.get(address_of(recording_of(steps(random_moves, seed), seed))).text)
    assert Visitor(card.try_it).hint().state["hint"] == card.better


def test_a_game_that_kept_every_habit_or_was_won_is_told_so(client):
    games = ((list(steps(following(PLAN), seed)), seed) for seed in count())
    won = next(recording_of(*each) for each in games if each[0][-1].after.top_tile >= 2048)
    for recording, words in ((lost_without(None), "kept every habit"), (won, "was won")):
        page = Page(client.get(address_of(recording)))
        assert words in page.text
        assert not page.values("data-habit")
        assert page.find(id="turning-points")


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
    assert page.find(id="turning-points")


def test_the_habit_is_short_and_in_view_on_a_phone_without_javascript(scriptless):
    scriptless.resize(390, 664)
    # The longest sentence.
    scriptless.open(f"{address_of(lost_without(HABITS['row']))}#review")
    card = scriptless.page.locator("[data-habit]")
    expect(card).to_be_in_viewport(ratio=1)
    words = " ".join(card.locator("h2, .moral").all_inner_texts()).split()
    assert 20 < len(words) <= 40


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


def main_buttons(html):
    billing = html.partition('class="billing"')[2].partition("<dialog")[0]
    return [" ".join(words.split()) for words in re.findall(r'main"[^>]*>([^<]*)', billing)]


@pytest.mark.parametrize("size", [3, 4, 5])
def test_on_ones_own_replay_the_main_button_deals_the_next_game_of_that_size(client, size):
    recording, games = played(Opening("classic", 1, size))
    session = session_holding(SavedGame(games[-1]._replace(history=()), recording))
    visitor = Visitor("/classic/", session)
    replay_page = visitor.client.get("/classic/replay/", follow=True)
    assert main_buttons(replay_page.text) == ["Play again"]
    assert main_buttons(client.get(address_of(recording)).text) == ["Beat this score"]
    hidden = Page(replay_page).find("input", type="hidden")
    visitor.post("/classic/new/", False, **{field["name"]: field["value"] for field in hidden})
    assert (visitor.open("/classic/").score, visitor.size) == (0, size)
    # It must not replace the game that is now under way.
    own = visitor.move().move().move().client.get("/classic/replay/", follow=True)
    assert main_buttons(own.text) == ["Back to the game"]
    assert "/classic/new/" not in Page(own).values("action")
