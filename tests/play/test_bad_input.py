import random

import pytest
from django.conf import settings

from game.play.modes import MODES
from game.play.modes.addresses import page_address
from tests.support.saves import MID_GAME, session_with
from tests.support.visitor import HTMX, Visitor, page_text

ODD_TEXTS = [
    *["", " ", "0", "1", "-1", "4", "1.0", "1e3", "NaN", "٣", "²", "9" * 30, "9" * 5000],
    *["L", "l", "LDR", "L" * 33, "L\n", "\x00", "🧁", "<script>x</script>", "%", "../", "//x"],
    *["2027-01-01", "2027-02-30", "0001-01-01", "9999-12-31", "classic", "2048", "dark"],
    *[MID_GAME, MID_GAME[:-1], "2,2/2,2", ",,,/,,,/,,,/,,,", "131072,131072,0/0,0,0/0,0,0"],
]
FIELDS = ["moves", "turn", "size", "show", "confirmed", "board", "edition", "day", "today"]
FIELDS += ["ahead", "queued", "steps", "save", "first_seed", "hinted", "game", "rival"]


@pytest.fixture
def visitor():
    return Visitor(session=session_with(MID_GAME, score=100))


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("move", {"moves": "LX"}, "moves: 'X' is none of"),
        ("move", {"moves": ""}, "moves: Send 1 to 32"),
        ("move", {}, "moves: Send 1 to 32"),
        ("move", {"moves": "L" * 33}, "moves: Send 1 to 32"),
        ("move", {"moves": "L", "turn": None}, "turn: This field is required"),
        ("move", {"moves": "L", "ahead": "5"}, "ahead: Ensure this value is less than or"),
        ("move", {"moves": "L", "ahead": "-1"}, "ahead: Ensure this value is greater"),
        ("new", {"ahead": "far"}, "ahead: Enter a whole number"),
        ("move", {"moves": "L", "queued": "X"}, "queued: 'X' is none of"),
        ("undo", {"steps": "0"}, "steps: Ensure this value is greater"),
        ("undo", {"turn": "soon"}, "turn: Enter a whole number"),
        ("keep-going", {"turn": "-1"}, "turn: Ensure this value is greater"),
        ("new", {"size": "7"}, "size: Choose a size from 3 to 6"),
        ("numbers", {"show": "yes"}, "show: Send 1 or 0"),
    ],
)
def test_a_malformed_field_is_named_and_the_save_stays(visitor, action, fields, cause, htmx):
    before = visitor.cookie
    response = visitor.send(action, htmx, **fields)
    assert (response.status_code, visitor.cookie) == (400, before)
    name, problem = cause.split(": ")
    assert (cause if htmx else problem) in page_text(response)
    assert htmx or f"{name}: " not in page_text(response)
    assert htmx or f"({name})" in page_text(response)


@pytest.mark.parametrize("action", ["move", "undo", "new", "keep-going", "numbers"])
def test_an_action_takes_no_get(visitor, action):
    response = visitor.client.get(f"/{action}/", {"turn": 0, "moves": "L", "show": 1})
    assert (response.status_code, response["Allow"]) == (405, "POST")
    assert visitor.open("/").turn == 0


@pytest.mark.parametrize("path", ["/", "/hint/", "/bakery/", "/bakery/download/"])
def test_a_page_takes_no_post(visitor, path):
    assert visitor.post(path).status_code == 405


def test_a_post_without_its_token_is_refused_and_given_one_that_works(visitor):
    del visitor.client.cookies[settings.CSRF_COOKIE_NAME]
    refusal = visitor.send("move", moves="L")
    assert (refusal.status_code, "cookies" in refusal.text) == (403, True)
    visitor.token = refusal["Cupcakes-Token"]
    assert visitor.move("L").turn == 1


def test_a_post_from_another_site_is_refused_and_given_no_token(visitor):
    fields = {"csrfmiddlewaretoken": visitor.token, "turn": 0}
    response = visitor.client.post("/new/", fields, headers={"Origin": "http://other.test", **HTMX})
    assert (response.status_code, "Cupcakes-Token" in response) == (403, False)


@pytest.mark.parametrize("key", ["classic", "2048", "daily", "practice", "challenge"])
def test_fuzzed_fields_never_crash_and_a_refusal_never_writes(visitor, key):
    mode = MODES[key]
    chance, statuses = random.Random(mode.key), set()
    for _ in range(150):
        fields = {"turn": "0", "moves": "LD", "show": "1", "board": MID_GAME}
        fields |= {name: chance.choice(ODD_TEXTS) for name in chance.sample(FIELDS, 2)}
        action = chance.choice(["move/", "undo/", "new/", "keep-going/", "numbers/", "hint/", ""])
        before = visitor.cookie
        if action in ("hint/", ""):
            fields |= {"notice": chance.choice(["baked", *ODD_TEXTS]), "ask": fields["turn"]}
            response = visitor.client.get(page_address(mode) + action, fields)
            assert visitor.cookie == before
        else:
            response = visitor.post(page_address(mode) + action, chance.random() < 0.7, **fields)
        statuses.add(response.status_code)
        assert response.status_code < 400 or visitor.cookie == before
        assert "<script>x" not in response.text or response["Content-Type"].startswith("text/plain")
    assert statuses == {200, 302, 400}


@pytest.mark.parametrize(
    ("path", "names"),
    [("/display/", ["scheme", "arrows", "next"]), ("/bakery/restore/", ["offer", "file"])],
)
def test_fuzzed_fields_of_the_other_forms(visitor, path, names):
    before = visitor.cookie
    for text in ODD_TEXTS:
        for name in names:
            response = visitor.post(path, htmx=False, **{name: text})
            assert response.status_code in (302, 400)
    assert visitor.cookie == before
