import re

from tests.support.saves import ABOUT_TO_LOSE, ABOUT_TO_WIN, MID_GAME, session_with
from tests.support.visitor import Visitor


def is_asking(visitor):
    return bool(re.search(r"<dialog[^>]*\bopen\b", visitor.response.text))


def test_every_action_leads_back_to_the_board():
    visitor = Visitor(session=session_with(ABOUT_TO_WIN))
    assert visitor.send("undo", htmx=False).url == "/"
    assert visitor.submit("move", moves="L").status == "won"
    assert visitor.submit("keep-going").status == "playing"
    assert visitor.submit("undo").board == ABOUT_TO_WIN
    assert visitor.submit("numbers", show="1").shows_numbers


def test_notices_arrive_too():
    visitor = Visitor(session=session_with("8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,2", best=4))
    assert visitor.submit("move", moves="L", turn=5).response.context["scene"].notices == ("stale",)
    context = visitor.submit("move", moves="L").response.context
    assert (context["scene"].notices, context["scene"].first_baked[0].value) == (
        ("record", "baked"),
        16,
    )


def test_new_game_asks_first_when_there_is_a_score_to_lose():
    visitor = Visitor(session=session_with(MID_GAME, score=100))
    assert not is_asking(visitor)
    assert is_asking(visitor.submit("new", confirmed="0"))
    assert is_asking(visitor.submit("new", size=5))
    assert re.search(r'value="5"\s+checked', visitor.response.text)
    assert visitor.board == MID_GAME
    assert (visitor.submit("new", size=5, confirmed=1).score, visitor.size) == (0, 5)


def test_new_game_does_not_ask_after_game_over():
    visitor = Visitor(session=session_with(ABOUT_TO_LOSE, score=100)).move("L").submit("new")
    assert (is_asking(visitor), visitor.score) == (False, 0)
