"""Which requests may begin a save, and which cookie counts when a browser holds two."""

import time

import pytest
from django.conf import settings
from django.test import Client

from tests.support.player import TOKEN
from tests.support.saves import ABOUT_TO_WIN, COOKIE, MID_GAME, opened, session_with, signed
from tests.support.visitor import HTMX, Visitor

PAGE = "text/html,*/*;q=0.8"


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {"Sec-Fetch-Dest": "image"}),
        ("/", {"Sec-Fetch-Dest": "iframe", "Accept": PAGE}),
        ("/", {"Sec-Fetch-Dest": "document", "Sec-Purpose": "prefetch"}),
        ("/", {"Accept": "image/webp,*/*;q=0.8"}),
        ("/", {"Accept": PAGE, "Referer": "http://other.test/"}),
        ("/", HTMX),
        ("/hint/", {}),
        ("/bakery/download/", {}),
    ],
)
def test_a_request_that_is_no_visit_begins_no_save(path, headers):
    response = Client().get(path, headers=headers)
    assert (response.status_code, COOKIE in response.cookies) == (200, False)


@pytest.mark.parametrize(
    "headers",
    [{}, {"Accept": PAGE}, {"Sec-Fetch-Dest": "document", "Referer": "http://other.test/"}],
)
def test_a_visit_begins_one(headers):
    assert COOKIE in Client().get("/", headers=headers).cookies


def test_the_first_move_in_a_frame_is_made_on_the_board_that_was_shown():
    visitor = Visitor("/bakery/").open("/", {"Sec-Fetch-Dest": "iframe"})
    shown, tag = visitor.board, visitor.hidden["save"]
    assert visitor.hint().board == shown
    assert visitor.move().act("undo").board == shown
    assert visitor.hidden == {"turn": "2", "save": tag}


def test_a_move_for_an_erased_save_brings_no_save_back():
    visitor = Visitor(session=session_with(MID_GAME))
    visitor.post("/bakery/erase/", htmx=False, confirmed="1")
    assert (visitor.move("L").turn, visitor.cookie) == (0, "")
    assert visitor.move().turn == 1


@pytest.fixture
def serve_under(settings):
    return lambda path: setattr(settings, "SESSION_COOKIE_PATH", path)


@pytest.fixture
def old(monkeypatch):
    with monkeypatch.context() as past:
        past.setattr(time, "time", lambda: 1_700_000_000)
        return signed(session_with(ABOUT_TO_WIN))


def sending(*cookies, name=COOKIE):
    return {"Cookie": "; ".join(f"{name}={cookie}" for cookie in cookies)}


def test_of_two_saves_the_newer_counts_whichever_path_it_has(serve_under, old):
    serve_under("/games")
    new = signed(session_with(MID_GAME))
    for cookies in ([new, old], [old, new], [new, "another site's"]):
        assert MID_GAME in Client().get("/", headers=sending(*cookies)).text
    assert 'data-status="unreadable"' in Client().get("/", headers=sending("crumbs", old)).text


def test_of_two_display_choices_the_sites_own_counts(serve_under):
    headers = sending("dark", "light", name="cupcakes_scheme")
    assert 'data-scheme="dark"' in Client().get("/tips/", headers=headers).text


@pytest.mark.parametrize(("is_ours", "paths"), [(True, {"/a/b", "/a", "/"}), (False, {"/a/b"})])
def test_erase_reaches_our_save_under_a_shorter_path(serve_under, old, is_ours, paths):
    serve_under("/a/b")
    page = Client().get("/bakery/erase/")
    csrf = page.cookies[settings.CSRF_COOKIE_NAME]
    cookies = sending(signed(session_with()), old if is_ours else "another site's")["Cookie"]
    fields = {"csrfmiddlewaretoken": TOKEN.search(page.text)[1], "confirmed": 1}
    headers = {"Cookie": f"{cookies}; {csrf.key}={csrf.value}"}
    sent = Client().post("/bakery/erase/", fields, headers=headers).cookies.values()
    assert {one["path"] for one in sent if one.key == COOKIE and not one.value} == paths


def saves_set_by(path, *cookies):
    sent = Client().get(path, headers=sending(*cookies)).cookies.values()
    return {one["path"]: one.value for one in sent if one.key == COOKIE}


def test_a_save_begun_at_the_new_address_is_joined_with_the_one_left_behind(serve_under):
    serve_under("/games")
    left = Visitor(session=session_with(MID_GAME, best=900)).move("LDRU")
    serve_under("/")
    new = Visitor().move().open("/halloween/").move()
    both = Visitor(cookie=saves_set_by("/games/", left.cookie, new.cookie)["/"])
    assert (both.board, both.best, both.open("/halloween/").board) == (left.board, 900, new.board)
    assert saves_set_by("/games/", left.cookie, "crumbs") == {}


def test_a_visit_to_the_old_longer_address_brings_its_save_home(serve_under):
    serve_under("/games")
    left_behind = Visitor(session=session_with(MID_GAME)).move("L").cookie
    serve_under("/")
    assert COOKIE not in Client().get("/nowhere/", headers=sending(left_behind)).cookies
    assert saves_set_by("/games", left_behind) == {"/": left_behind, "/games": ""}
    assert "at" not in opened(Visitor(cookie=left_behind).move().cookie)


@pytest.mark.parametrize(
    ("path", "headers", "leads_to"),
    [
        ("/games", {}, "/"),
        ("/games/practice/?board=2,2", {}, "/practice/?board=2,2"),
        ("/games//example.com/", {}, "/example.com/"),
        ("/games/classic/", HTMX, None),
    ],
)
def test_that_visit_leads_on_to_the_same_page_at_the_new_address(
    serve_under, path, headers, leads_to
):
    serve_under("/games")
    left_behind = Visitor(session=session_with(MID_GAME)).move("L").cookie
    serve_under("/")
    response = Client().get(path, headers=sending(left_behind) | headers)
    assert (response.get("Location"), response.cookies[COOKIE].value) == (leads_to, left_behind)


@pytest.mark.parametrize(("address", "moves"), [("/", 0), ("/daily/", 1)])
def test_a_program_that_names_no_save_is_told_when_it_is_gone(address, moves):
    visitor = Visitor(address)
    for _ in range(moves):
        visitor.move()
    del visitor.client.cookies[COOKIE]
    assert visitor.move("LURD", save=None).response.context["scene"].notices == ("no-save",)


def test_a_head_request_begins_no_save():
    assert COOKIE not in Client().head("/").cookies
