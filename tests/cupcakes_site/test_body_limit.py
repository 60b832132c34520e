from urllib.parse import urlencode

import pytest

from tests.support.player import Player, useful_move

LIMIT = 64 * 1024


@pytest.fixture
def player(server):
    with Player(server.url) as player:
        player.open()
        yield player


def move_of_size(player, size):
    fields = {"turn": player.turn, "moves": useful_move(player.board)}
    bare = urlencode({"csrfmiddlewaretoken": player.token, **fields, "padding": ""})
    return player.post("/move/", **fields, padding="x" * (size - len(bare)))


def test_a_body_at_the_limit_is_taken(player):
    assert move_of_size(player, LIMIT).status == 200


@pytest.mark.parametrize("size", [LIMIT + 1, 8_000_000])
def test_a_longer_one_is_refused_and_the_game_goes_on(player, size):
    turn = player.turn
    reply = move_of_size(player, size)
    assert reply.status == 413
    assert "64 KiB" in reply.text
    assert reply.headers["Cupcakes-Problem"] == "refused"
    assert reply.headers.get_content_type() == "text/plain"
    player.step()
    assert player.turn == turn + 1


def test_the_refusal_does_not_wait_for_the_body(player):
    assert player.request("POST", "/move/", b"", {"Content-Length": "1000000000"}).status == 413


def test_a_body_of_unknown_length_is_refused(player):
    reply = player.request("POST", "/move/", iter([b"moves=L"]))
    assert reply.status == 411
    assert "Content-Length" in reply.text


def test_a_person_who_uploads_a_photo_by_mistake_is_told_why(server, chromium):
    photo = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": bytes(8_000_000)}
    with chromium.new_context() as context:
        page = context.new_page()
        page.set_content(
            f'<form action="{server.url}/bakery/restore/" method="post"'
            ' enctype="multipart/form-data"><input type="file" name="file"><button>Go</button>'
        )
        page.set_input_files("input", photo)
        with page.expect_navigation() as navigation:
            page.click("button")
        assert navigation.value.status == 413
        assert "too big to be a save" in page.inner_text("main")
