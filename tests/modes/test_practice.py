from urllib.parse import urlencode

import pytest

from tests.support.saves import ABOUT_TO_WIN, COOKIE, MID_GAME, opened, session_with
from tests.support.visitor import Visitor

LINK = f"/practice/?board={MID_GAME}"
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


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("board=", "3 to 6 rows"),
        ("board=2,0,0/0,<b>,0/0,0,0", "“<b>” is no tile"),
        ("board=0,0,0/0,0,0/0,0,0", "no tiles"),
        (f"board={MID_GAME}&edition=easter", "edition: Choose one of classic"),
    ],
)
def test_nonsense_gets_a_page_that_names_the_cause(query, cause):
    visitor = Visitor(f"/practice/?{query}")
    assert (visitor.response.status_code, visitor.cookie) == (400, None)
    assert cause in visitor.text


@pytest.mark.parametrize(
    ("position", "status"),
    [("2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", "playing"), ("2,4,2/4,2,4/2,4,2", "over")],
)
def test_a_given_2048_is_no_win_and_a_dead_position_is_over(position, status):
    visitor = Visitor(f"/practice/?board={position}")
    assert visitor.status == visitor.move("LD").status == status
    assert "You win" not in visitor.text
