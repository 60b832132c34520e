"""Links as chat, mail and Markdown programs deliver them."""

from itertools import count

import pytest

from game.domain.board import Board
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.links.code import write_code
from game.links.games import code_of, recording_in
from tests.support.page import Page
from tests.support.recordings import played
from tests.support.visitor import Visitor, page_text


def first_game(is_wanted):
    games = (played(Opening("", seed), 30) for seed in count())
    return next(
        (write_code(recording), games)
        for recording, games in games
        if is_wanted(write_code(recording))
    )


CODE, GAMES = first_game(lambda code: code.endswith("_") and "_" in code[:-4] and "-" in code)
DEAL = write_code(Recording(recording_in(CODE).opening))


def board_at(client, address):
    response = client.get(address, follow=True)
    assert response.status_code == 200
    return Page(response).values("data-board")[0]


@pytest.mark.parametrize(
    "code",
    [
        CODE.replace("_", "\\_"),
        CODE.replace("_", "%5C_").replace("-", "%5C-"),
        CODE.replace("_", "/_"),
        CODE[:-1],
        CODE[:-1].replace("_", "\\_"),
        CODE[:-1] + "\\",
    ],
)
def test_a_link_opens_with_its_underscores_escaped_or_the_last_left_off(client, code):
    for address in (f"/game/{code}/", f"/game/{code}"):
        assert board_at(client, address) == str(GAMES[-1].board)
    assert f"Can you beat {GAMES[-1].score}?" in Visitor(f"/challenge/?game={code}").text


@pytest.mark.parametrize(
    ("query", "at"),
    [
        ("at=12%23watch", 12),
        ("fbclid=x&amp;at=12", 12),
        *((f"at={junk}", -1) for junk in ("", "x", "-1", "%00", "%C2%B2")),
        ("rival=1,2&better=x&a", -1),
    ],
)
def test_an_unreadable_field_does_not_keep_a_replay_shut(client, query, at):
    assert board_at(client, f"/game/{CODE}/?{query}") == str(GAMES[at].board)


@pytest.mark.parametrize("at", [31, 10**30])
def test_a_move_past_the_end_is_refused_with_a_way_to_the_game(client, at):
    response = client.get(f"/game/{CODE}/", {"at": at})
    assert response.status_code == 400
    assert "open This game ends at move 30." in page_text(response)
    assert f"/game/{CODE}/" in Page(response).values("href")


@pytest.mark.parametrize("rest", ["&amp;rival=500,64,70", "&amp;amp;rival=500%2C64%2C70)."])
def test_a_link_copied_out_of_html_keeps_its_score(rest):
    assert "Can you beat 500?" in Visitor(f"/challenge/?game={DEAL}{rest}").text


@pytest.mark.parametrize("rest", ["&riv", "&rival=", "&rival=500,6", "&rival=4,3,1"])
def test_a_challenge_opens_without_a_score_that_was_cut_and_says_so(rest):
    visitor = Visitor(f"/challenge/?game={DEAL}{rest}")
    assert visitor.board == str(GAMES[0].board)
    assert "The score to beat is cut off this link" in visitor.text
    assert visitor.move().turn == 1


def test_a_challenge_link_cut_anywhere_says_so_and_what_to_do(client):
    query = f"game={CODE}".rstrip("_")
    for length in range(1, len(query)):
        response = client.get(f"/challenge/?{query[:length]}")
        assert response.status_code == 400, length
        assert "open This link is cut short" in page_text(response)
        assert "Ask your friend to send it again" in page_text(response)


def test_a_position_too_big_for_the_format_still_travels(client):
    recording, games = played(Opening("classic", 3, position=Board((2**18, 2, *[0] * 14))), 5)
    assert recording_in(code_of(recording)) == recording
    assert board_at(client, f"/game/{code_of(recording)}/") == str(games[-1].board)
    assert Visitor(f"/challenge/?game={code_of(recording)}").move(recording.letters).board == str(
        games[-1].board
    )
