import re
from html import unescape
from urllib.parse import urlencode

import pytest

from game.editions import EDITIONS
from game.guides.examples import OFFERED
from tests.support.page import Page
from tests.support.saves import ABOUT_TO_WIN, COOKIE, MID_GAME, opened, session_with
from tests.support.visitor import HTMX, Visitor

LINK = f"/practice/?board={MID_GAME}"
FRESH = f"{LINK}&fresh=1"
WARNING = "replaces your last practice"
OTHER_LINK = f"/practice/?board={ABOUT_TO_WIN}&edition=halloween"


def test_opening_a_link_writes_nothing_and_the_first_move_works():
    visitor = Visitor(LINK)
    assert (visitor.board, visitor.edition, visitor.cookie) == (MID_GAME, "classic", None)
    assert visitor.move("L").turn == 1


def test_practice_touches_no_other_game_or_record():
    session = session_with(MID_GAME, "halloween", score=8)
    visitor = Visitor(OTHER_LINK, session).move("L")
    assert "Jack-o'-Lantern" in visitor.text
    assert ("New record" in visitor.text, "First bake" in visitor.text) == (False, False)
    after = opened(visitor.cookie)
    assert after.pop("game:practice")
    assert after == session


def test_the_same_link_resumes_and_another_replaces_only_with_its_first_move():
    visitor = Visitor(LINK)
    moved = visitor.move("L").board
    assert visitor.open(OTHER_LINK).board == ABOUT_TO_WIN
    assert COOKIE not in visitor.response.cookies
    assert visitor.open(LINK).board == visitor.open("/practice/").board == moved
    assert visitor.open(f"{LINK}&edition=2048").board == MID_GAME
    other = visitor.open(OTHER_LINK).move("D").board
    assert (visitor.open("/practice/").board, visitor.edition) == (other, "halloween")
    assert visitor.open(LINK).board == MID_GAME


def test_new_game_goes_back_to_the_links_position():
    visitor = Visitor(LINK).move("LDR").open("/practice/").act("new", size=6)
    assert (visitor.board, visitor.score, visitor.undo) == (MID_GAME, 0, 0)


def test_without_javascript_the_link_is_kept():
    visitor = Visitor(LINK).move("L").open(OTHER_LINK)
    assert visitor.submit("numbers", show="1").board == ABOUT_TO_WIN


def test_with_no_game_it_offers_examples_and_takes_no_move():
    visitor = Visitor().open("/practice/")
    assert ("board" in visitor.state, "?board=" in visitor.response.text) == (False, True)
    assert visitor.send("move", moves="L", turn=0).status_code == 400


def test_a_link_typed_by_a_person():
    query = urlencode({"board": " 2, 2, 0 / 0, 0, 0 / 0, 0, 4 /", "edition": " HalloWeen "})
    visitor = Visitor(f"/practice/?{query}")
    assert (visitor.board, visitor.edition) == ("2,2,0/0,0,0/0,0,4", "halloween")
    visitor.open("/practice/?Board=2,2,0/0,0,0/0,0,4&EDITION=Christmas")
    assert (visitor.board, visitor.edition) == ("2,2,0/0,0,0/0,0,4", "christmas")


@pytest.mark.parametrize("pasted", ["0 2 0\r\n. . .\r\n4 0 8\r\n", "010000203"])
def test_a_pasted_position_plays_like_its_link(pasted):
    visitor = Visitor(f"/practice/?{urlencode({'board': pasted})}")
    assert visitor.board == visitor.hidden["board"] == "0,2,0/0,0,0/4,0,8"


def test_an_unknown_edition_opens_in_the_first_and_a_trackers_field_is_passed_over():
    visitor = Visitor(f"{LINK}&edition=easter").move("L")
    assert visitor.hidden["edition"] == "classic"
    tracked = "/practice/?utm_source=board&from=timeline&fbclid=0123456789abcdef"
    assert visitor.open(tracked).turn == 1


def test_a_game_in_an_edition_that_is_now_off_plays_on(monkeypatch):
    visitor = Visitor(f"{LINK}&edition=halloween").move("L")
    others = {key: edition for key, edition in EDITIONS.items() if key != "halloween"}
    for module in ("game.saves.saved_game", "game.play.modes.practice_form"):
        monkeypatch.setattr(f"{module}.EDITIONS", others)
    assert (visitor.open("/practice/").move().turn, visitor.hidden["edition"]) == (2, "classic")


@pytest.mark.parametrize(
    ("query", "cause", "in_box"),
    [
        ("board=", "3 to 6 rows", ""),
        ("board=2,0,0/0,<b>,0/0,0,0", "“<b>” is no tile", "2,0,0/0,<b>,0/0,0,0"),
        ("board=0,0,0/0,0,0/0,0,0", "no tiles", "0,0,0/0,0,0/0,0,0"),
        ("board=%0A2+0+0%0A</textarea>", "3 to 6 rows", "\n2 0 0\n</textarea>"),
        (f"bord={MID_GAME}", "says “bord” where it should say “board=”", MID_GAME),
        (f"position={MID_GAME}", "says “position”", MID_GAME),
        (MID_GAME, "should say “board=”", MID_GAME),
        (f"board={MID_GAME}&editon=2048", "should say “edition=”", MID_GAME),
        (f"board={MID_GAME}&turn=x", "Enter a whole number", MID_GAME),
    ],
)
def test_a_wrong_link_comes_back_in_the_box_with_its_cause(query, cause, in_box):
    visitor = Visitor(OTHER_LINK).move("D")
    saved = visitor.cookie
    page = visitor.open(f"/practice/?{query}").response
    assert (page.status_code, visitor.cookie) == (400, saved)
    assert cause in visitor.text
    assert (
        unescape(re.search(r"<textarea.*?>\n(.*?)</textarea>", page.text, re.DOTALL)[1]) == in_box
    )
    assert "Try it" in visitor.text
    refusal = visitor.client.get(f"/practice/?{query}", headers=HTMX)
    assert (refusal.status_code, refusal["Cupcakes-Problem"]) == (400, "refused")


def test_fresh_shows_the_opening_and_only_its_first_move_replaces_the_game():
    visitor = Visitor(LINK).move("LDR")
    played = visitor.board
    assert visitor.open(FRESH).board == MID_GAME
    assert (WARNING in visitor.text, COOKIE in visitor.response.cookies) == (True, False)
    assert visitor.open(LINK).board == played
    moved = visitor.open(FRESH).hint().move("U").board
    assert "fresh" not in visitor.hidden
    assert (visitor.open(LINK).board, visitor.undo) == (moved, 1)
    assert WARNING not in visitor.text


def test_without_javascript_the_first_move_drops_the_flag():
    visitor = Visitor(LINK).move("LDR").open(FRESH)
    assert visitor.submit("numbers", show="1").board == MID_GAME
    assert "fresh" not in visitor.send("move", htmx=False, moves="U").url


def test_an_old_tab_can_move_neither_in_a_restarted_game_nor_over_it():
    visitor = Visitor(LINK).move("L")
    half_played, unplayed = visitor.hidden, visitor.open(FRESH).hidden
    board = visitor.move("U").board
    for old_tab in (half_played, unplayed):
        visitor.act("move", moves="R", **old_tab)
        assert (visitor.response["Cupcakes-Reply"], visitor.board) == ("stale", board)


def test_another_position_warns_first_and_the_old_tab_is_told():
    visitor = Visitor(LINK).move("L")
    old_tab = visitor.hidden
    assert WARNING in visitor.open(OTHER_LINK).text
    other = visitor.move("D").board
    assert "Another position took" in visitor.act("move", moves="R", **old_tab).text
    assert "saved board" not in visitor.text
    assert visitor.open("/practice/").board == other


def test_the_positions_and_the_box_stay_below_a_game():
    visitor = Visitor(LINK).move("L").open("/practice/")
    links = Page(visitor.response).values("href")
    assert {f"{LINK}&edition=classic", *(example.link for example in OFFERED)} <= set(links)
    assert Page(visitor.response).find("textarea", name="board")


@pytest.mark.parametrize(
    ("position", "status"),
    [("2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", "playing"), ("2,4,2/4,2,4/2,4,2", "over")],
)
def test_a_given_2048_is_no_win_and_a_dead_position_is_over(position, status):
    visitor = Visitor(f"/practice/?board={position}")
    assert visitor.status == visitor.move("LD").status == status
    assert "You win" not in visitor.text


def test_a_position_with_no_move_is_stuck_and_waits_in_the_box():
    visitor = Visitor("/practice/?board=2,4,2/4,2,4/2,4,8")
    assert "This position is stuck" in visitor.text
    assert not [lost for lost in ("Game over", "You baked", "0 points") if lost in visitor.text]
    assert "2 4 2\n4 2 4\n2 4 8</textarea>" in visitor.response.text


def test_a_pasted_link_opens_in_its_own_edition():
    pasted = {"board": f"https://cupcakes.example{OTHER_LINK}", "edition": "classic", "fresh": 1}
    visitor = Visitor(f"/practice/?{urlencode(pasted)}")
    assert (visitor.board, visitor.edition) == (ABOUT_TO_WIN, "halloween")
    assert visitor.move("D").hidden["edition"] == "halloween"
