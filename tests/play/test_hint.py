import pytest

from game.domain.board import legal_directions
from game.domain.notation import parse_board
from game.editions import EDITIONS
from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, COOKIE, MID_GAME, session_with
from tests.support.visitor import Visitor


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_a_hint_is_a_legal_move_that_changes_nothing_and_goes_with_the_next_move(edition):
    visitor = Visitor(f"/{edition.path}", session_with(MID_GAME, edition.key)).hint()
    assert visitor.state["hint"] in legal_directions(parse_board(MID_GAME))
    assert visitor.response.text.count("data-hint=") == 1
    assert visitor.speech.startswith("Hint.")
    assert (visitor.board, COOKIE in visitor.response.cookies) == (MID_GAME, False)
    assert "hint" not in visitor.move().state


def test_without_htmx_the_hint_comes_in_the_whole_page():
    visitor = Visitor(f"/practice/hint/?board={MID_GAME}")
    assert ("<html" in visitor.response.text, "hint" in visitor.state) == (True, True)


def test_the_hint_does_not_depend_on_the_seed():
    visitors = [Visitor(session=session_with(MID_GAME, seed=seed)) for seed in range(8)]
    assert len({visitor.hint().speech for visitor in visitors}) == 1


@pytest.mark.parametrize("position", [ABOUT_TO_LOSE, ABOUT_TO_WIN, "0,2,2/0,0,0/0,0,0"])
def test_no_hint_when_over_or_waiting_or_not_four_by_four(position):
    assert "hint" not in Visitor(session=session_with(position)).move("L").hint().state


def test_the_daily_bake_has_no_hint():
    visitor = Visitor("/daily/")
    assert 'id="hint"' not in visitor.response.text
    assert ("hint" in visitor.hint().state, "no hints" in visitor.text) == (False, True)


def test_without_htmx_a_hint_outlasts_numbers():
    visitor = Visitor(session=session_with(MID_GAME))
    response = visitor.post("/classic/numbers/", htmx=False, show="1", hinted="0")
    assert "hint" in visitor.open(response.url).state
