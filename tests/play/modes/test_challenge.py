import html
import json

import pytest

from game.domain.board import Board
from game.domain.opening import Opening
from game.domain.recording import Checkpoint, Recording
from game.links.code import read_code, write_code
from game.play.modes import challenge_form
from tests.support.page import Page
from tests.support.recordings import OPENING, STORED, address_of, played, stored
from tests.support.visitor import HTMX, Visitor

RECORDING, GAMES = played()
CODE = write_code(RECORDING)
LINK = f"/challenge/?game={CODE}"


def play_through(visitor, letters):
    for start in range(0, len(letters), 32):
        visitor.move(letters[start : start + 32])
    return visitor


def test_beat_this_score_deals_the_same_opening_and_tiles(client):
    links = Page(client.get(address_of(RECORDING))).values("href")
    [link] = [link for link in links if link.startswith("/challenge/?game=")]
    visitor = Visitor(link)
    assert (visitor.board, visitor.score) == (str(GAMES[0].board), 0)
    assert f"Can you beat {GAMES[-1].score}?" in visitor.text
    assert play_through(visitor, RECORDING.letters).board == str(GAMES[-1].board)
    assert "It's a tie!" in visitor.text


@pytest.mark.parametrize("link", STORED, ids=lambda link: link["what"])
def test_any_link_can_be_played_saved_and_restored(link):
    visitor = Visitor(f"/challenge/?game={link['code']}").move()
    assert (visitor.size, visitor.turn) == (link["size"], 1)
    assert (f"beat {link['score']}?" in visitor.text) == bool(link["moves"])
    restored = Visitor().restore(visitor.download()).open("/challenge/")
    assert (restored.board, restored.hidden.get("rival")) == (
        visitor.board,
        visitor.hidden.get("rival"),
    )


def test_the_ending_sets_both_results_side_by_side_and_links_back():
    half = GAMES[40]
    visitor = Visitor(f"/challenge/?game={write_code(played(moves=40)[0])}")
    play_through(visitor, RECORDING.letters)
    assert f"You {GAMES[-1].score} {half.board.top_tile} Your friend {half.score}" in visitor.text
    assert "You beat it!" in visitor.text
    back = next(link for link in Page(visitor.response).values("href") if "/share/" in link)
    text = visitor.client.get(back, headers=HTMX).text
    both = f"Played against: {half.score}\nThis game wins!"
    assert f"Score: {GAMES[-1].score}\n{both}" in text
    shared = text.split()[-1]
    assert visitor.client.get("/challenge/replay/").url == shared.removeprefix("http://testserver")
    replay = Visitor(shared)
    assert (replay.board, replay.score) == (visitor.board, visitor.score)
    # On the page, and in the text that is shared from there.
    assert replay.text.count(" ".join(both.split())) == 2
    assert shared in replay.text


@pytest.mark.parametrize(
    ("moves", "lead", "verdict"),
    [(999, 0, "It's a tie!"), (999, -4, "The other game wins."), (40, -4, "Not beaten yet.")],
)
def test_a_replay_says_who_won_at_every_move(moves, lead, verdict):
    recording, games = played(moves=moves)
    score = games[-1].score - lead
    replay = Visitor(f"{address_of(recording)}?rival={score},64,90")
    replay.open(address_of(recording) + Page(replay.response).find(id="earlier")[0]["href"])
    assert f"Played against: {score} {verdict}" in replay.text


def test_a_change_of_settings_keeps_watch_their_game():
    visitor = Visitor(LINK).move().open(LINK)
    [way_back] = {field["value"] for field in Page(visitor.response).find("input", name="next")}
    visitor.open(visitor.post("/display/", False, scheme="dark", next=way_back).url)
    assert (visitor.turn, "Watch their game" in visitor.text) == (1, True)


def test_it_has_a_save_of_its_own_no_hints_and_no_records():
    visitor = Visitor().move()
    board, best, bakery = visitor.board, visitor.best, visitor.download()
    play_through(visitor.open(LINK), RECORDING.letters[:60])
    assert "data-hint=" not in visitor.hint().response.text
    assert visitor.open(LINK).board == visitor.open("/challenge/").board == str(GAMES[60].board)
    assert (visitor.open("/").board, visitor.best) == (board, best)
    assert json.loads(visitor.download())["records"] == json.loads(bakery)["records"]


def test_opening_another_link_loses_nothing_until_a_move_is_made():
    visitor = Visitor(LINK).move(RECORDING.letters[:5])
    assert visitor.open(f"/challenge/?game={write_code(played(moves=40)[0])}").turn == 0
    assert visitor.open(LINK).board == str(GAMES[5].board)


def test_new_game_starts_the_same_deal_against_the_same_score():
    visitor = Visitor(LINK).move(RECORDING.letters[:20]).act("new", confirmed="1")
    assert visitor.board == str(GAMES[0].board)
    assert f"Can you beat {GAMES[-1].score}?" in visitor.text


def test_it_works_without_javascript():
    visitor = Visitor(LINK).submit("move", moves=RECORDING.letters[0])
    assert visitor.board == str(GAMES[1].board)
    assert f"Can you beat {GAMES[-1].score}?" in visitor.text


def test_no_move_carries_or_replays_the_rivals_game(monkeypatch):
    replayed, last_game = [], challenge_form.last_game
    monkeypatch.setattr(
        challenge_form, "last_game", lambda it: replayed.append(it) or last_game(it)
    )
    challenge_form.invitation_in.cache_clear()
    visitor = Visitor(LINK).move(game=CODE, rival=None).move(game=CODE, rival=None)
    # As on another worker, which has never seen the link.
    challenge_form.invitation_in.cache_clear()
    assert visitor.move().turn == 3
    assert replayed == [RECORDING]
    assert read_code(visitor.hidden["game"]) == Recording(RECORDING.opening)


def test_a_class_can_start_on_the_link_of_an_unplayed_game(client):
    deal = client.get(Visitor().client.get("/replay/").url)
    [link] = [link for link in Page(deal).values("href") if link.startswith("/challenge/?")]
    first, second = (Visitor(link).move("LDRULDRU") for _ in range(2))
    assert first.board == second.board
    assert "No score to beat" in first.text


def test_a_score_that_cannot_be_checked_is_marked():
    link = f"/challenge/?game={stored('first moves lost')['code']}"
    assert "can't be checked" in Visitor(link).text
    assert "can't be checked" not in Visitor(LINK).text


@pytest.mark.parametrize("rival", ["x", "1,2", "4,3,1", "4,0,1", f"{10**15 + 1},2,1", "-4,2,1"])
def test_a_result_that_no_game_has_is_refused_in_a_post(rival):
    response = Visitor(LINK).send("move", moves="LR", rival=rival)
    assert (response.status_code, response.text[:7]) == (400, "rival: ")


def test_the_largest_result_survives_a_save_file():
    rival = f"{10**15},{2**40},{10**15}"
    visitor = Visitor(f"/challenge/?game={write_code(Recording(OPENING))}&rival={rival}").move()
    assert Visitor().restore(visitor.download()).open("/challenge/").hidden["rival"] == rival


def test_a_link_cannot_bring_in_more_than_a_save_holds(client):
    start = Checkpoint(Board((2**40, *[0] * 15)), 10**15 + 1, 5)
    response = client.get("/challenge/", {"game": write_code(Recording(Opening("", 1), "", start))})
    assert response.status_code == 400
    assert "No game ever came to that result" in html.unescape(response.text)


def test_the_best_try_can_still_be_watched_after_new_game_and_on_another_device():
    visitor = play_through(Visitor(LINK), RECORDING.letters).act("new")
    play_through(visitor, RECORDING.letters[:20]).act("new")
    for player in (visitor, Visitor().restore(visitor.download())):
        links = Page(player.open(LINK).response).values("href")
        (best,) = [link for link in links if link.endswith("&best=1")]
        replay = player.client.get(best).url
        assert replay.startswith(address_of(RECORDING))
        assert replay in Page(player.open("/bakery/").response).values("href")


def test_the_best_try_can_still_be_watched_after_answering_another_link_to_the_same_deal():
    visitor = play_through(Visitor(LINK), RECORDING.letters)
    visitor.open(f"/challenge/?game={write_code(played(moves=40)[0])}").move()
    (best,) = [link for link in Page(visitor.response).values("href") if link.endswith("&best=1")]
    assert visitor.client.get(best).url.startswith(address_of(RECORDING))
