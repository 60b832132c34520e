"""The turning points of a review: on the replay, on their own page, and for a whole class."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from cupcakes_site.server import OPTIONS
from game.coach import HINTS, REVIEWS
from game.coach.review import review
from game.domain.board import Direction
from game.domain.game import Win, play
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from game.friends.results import PASTES
from game.gate import Gate
from game.links.games import LONG_REPLAYS, last_game
from game.links.word import opening_for
from tests.replay.lost_game import ENDING, GAMES, RECORDING
from tests.support.page import Page
from tests.support.player import Player
from tests.support.recordings import address_of, played, won_game
from tests.support.server import Server
from tests.support.visitor import HTMX, Visitor

REVIEW = f"{address_of(ENDING)}review/"
CLASS = 30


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


def test_try_from_here_leads_back_to_the_turning_points(client):
    page = Page(client.get(REVIEW))
    link = next(link for link in page.values("href") if "review=1" in link)
    assert f"{REVIEW}#turning-points" in Page(client.get(link)).values("href")
    assert page.find(id="turning-points")


def test_a_reason_says_which_gold_cupcake_and_marks_it(client):
    board = parse_board("2,4096,0,4096/8,16,8,2/128,2,16,8/4,128,32,16")
    recording = Recording(Opening("classic", 1), "U", Checkpoint(board, 90_000, 4000))
    page = Page(client.get(f"{address_of(recording)}review/", headers=HTMX))
    assert "(Gold Cupcake 8192)" in page.text
    assert len(page.find(role="cell", **{"class": "marked"})) == 2


def test_the_replay_the_reviews_page_and_its_partial_have_the_same_turning_points(client):
    address = f"{address_of(RECORDING)}review/"
    partial, whole = client.get(address, headers=HTMX), client.get(address)
    replay, part = client.get(address_of(RECORDING)), client.get(f"{address}?part=1", headers=HTMX)
    assert "<html" not in partial.text
    assert (partial["Cupcakes-Reply"], "HX-Request" in partial["Vary"]) == ("review", True)
    assert Page(whole).values("data-habit")
    assert Page(partial).text in Page(whole).text
    assert Page(partial).text in Page(replay).text
    dots = [Page(each).find(**{"class": "turning-point"}) for each in (replay, part, partial)]
    assert len(dots[0]) == len(Page(partial).values("data-moment")) > 0
    assert dots[1:] == [dots[0], []]
    assert Page(part).find(id="dots")[0]["hx-swap-oob"]


def test_they_are_folded_under_a_missing_habit(client):
    page = Page(client.get(address_of(RECORDING)))
    assert page.values("data-habit")
    assert "open" not in page.find("details", id="turning-points")[0]
    assert f"What stopped {2 * GAMES[-1].board.top_tile}" in page.text


def test_a_won_games_stand_open_under_what_they_cost(client):
    won = won_game().recording
    game, letters = last_game(won), ""
    game = game._replace(win=Win.PAST)
    while moves := play(game, map(Direction, "LDRU")).moves:
        letters += "".join(move.direction for move in moves)
        game = play(game, [move.direction for move in moves]).game
    ended = won._replace(letters=won.letters + letters)
    for recording, heading in ((won, "What made this game harder"), (ended, "What stopped 4096")):
        page = Page(client.get(address_of(recording)))
        assert page.find("div", id="turning-points")
        assert 1 <= len(page.values("data-moment")) <= 3
        assert heading in page.text
        assert "Moves in a row with the biggest tile in a corner" in page.text
    assert min(map(int, page.values("data-moment"))) >= len(won.letters) - 40


@pytest.mark.parametrize(
    ("recording", "words"),
    [
        (played(Opening("classic", 1), 6)[0], "No single move"),
        (played(Opening("classic", 1), 0)[0], "at least one move"),
        (played(Opening("classic", 1, 5), 6)[0], "reviews 4×4 games"),
    ],
)
def test_a_review_says_what_it_has_not_found_and_gives_no_empty_praise(client, recording, words):
    page = Page(client.get(f"{address_of(recording)}review/"))
    assert words in page.text
    assert not page.values("data-moment")
    assert "What went well" not in page.text


def test_a_game_that_has_lost_its_first_moves_says_so(client):
    assert "covers only its last ones" in Page(client.get(address_of(ENDING))).text


def test_ones_own_unfinished_challenge_gives_away_no_turning_point(client):
    visitor = Visitor("/challenge/?word=tiger")
    recording = played(opening_for("tiger"))[0]
    for start in range(0, len(recording.letters) - 1, 16):
        visitor.move(recording.letters[:-1][start : start + 16])
    address = visitor.client.get(f"{visitor.address}replay/").url
    assert Page(client.get(address)).values("data-moment")
    for path in (address, f"{address.split('?')[0]}review/"):
        own = Page(visitor.client.get(path))
        assert not own.values("data-moment")
        assert not own.find(**{"class": "turning-point"})


@pytest.mark.parametrize("headers", [HTMX, {}])
@pytest.mark.parametrize("path", [REVIEW, address_of(ENDING)])
def test_a_busy_coach_says_when_to_come_back(client, monkeypatch, path, headers):
    gate = Gate(waiting=0, patience=0, retry_after=2)
    monkeypatch.setattr("game.replay.review.REVIEWS", gate)
    with gate.turn():
        response = client.get(path, headers=headers)
        assert client.get(address_of(played(Opening("classic", 1, 5), 6)[0])).status_code == 200
    assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert ("Refresh" in response) == (not headers)


def test_full_gates_leave_threads_for_moves():
    gates = (HINTS, REVIEWS, LONG_REPLAYS, PASTES)
    assert sum(gate.threads for gate in gates) + 5 <= OPTIONS["threads"]


def ask_together(server, stack, paths):
    connections = [HTTPConnection("127.0.0.1", server.port) for _ in paths]
    for connection, path in zip(connections, paths, strict=True):
        stack.callback(connection.close)
        connection.request("GET", path)
    return connections


def test_a_class_that_reaches_one_worker_gets_its_reviews_and_a_move_overtakes_them():
    games = [address_of(played(Opening("classic", seed))[0]) for seed in range(CLASS)]
    paths = [game + "review/" * (number % 2) for number, game in enumerate(games)]
    with Server(workers=1) as server, Player(server.url) as player, ExitStack() as stack:
        player.open()
        pupils = ask_together(server, stack, paths)
        with ThreadPoolExecutor(CLASS) as threads:
            replies = [threads.submit(pupil.getresponse) for pupil in pupils]
            next(as_completed(replies))
            turn = player.turn
            player.step()
            assert player.turn == turn + 1
            assert sum(reply.done() for reply in replies) < CLASS / 3
        assert [reply.result().status for reply in replies] == [200] * CLASS
        assert all(b"data-moment" in reply.result().read() for reply in replies)


def test_a_busy_worker_hangs_up_so_that_a_retry_may_reach_another():
    with Server(workers=1) as server, ExitStack() as stack:
        crowd = ask_together(server, stack, [REVIEW] * 2 * REVIEWS.threads)
        replies = [connection.getresponse() for connection in crowd]
        answers = {(reply.status, reply.headers["Connection"]) for reply in replies}
    assert answers == {(200, "keep-alive"), (503, "close")}
