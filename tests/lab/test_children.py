"""A small version of `make bench ARGS=children`."""

import re
from itertools import islice

from game.coach.plan import HABITS, PLAN
from game.domain.board import Direction
from game.domain.notation import parse_board
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from lab.children import Child, games_of_child
from tests.support.saves import opened, session_with
from tests.support.visitor import Visitor

OFFER = re.compile(r"coach/start/\?habit=([\w-]+)&amp;home=(\d)")


def test_a_child_is_led_through_the_plan_to_a_win():
    games = list(islice(games_of_child(0), 5))
    assert [game.training.habit for game in games] == ["", *(habit.id for habit in PLAN[:4])]
    assert [game.saved.game.has_prize for game in games] == [False] * 4 + [True]


def test_a_child_who_reads_the_real_pages_plays_the_same_games():
    child, session = Child(0), session_with()
    for simulated in islice(games_of_child(0), 3):
        Save(session).store_game("classic", SavedGame.deal(simulated.saved.opening))
        visitor = Visitor("/classic/", session)
        while visitor.status == "playing":
            if "Try Undo" in visitor.response.text:
                visitor.act("undo")
            shown = Direction(visitor.better) if "better" in visitor.state else None
            visitor.move(child.choose(parse_board(visitor.board), shown).value)
        assert visitor.board == str(simulated.saved.game.board)
        habit, home = OFFER.search(visitor.response.text).groups()
        session = opened(visitor.act("coach/start", habit=habit, home=home).cookie)
        child.take_up(HABITS[visitor.coach], visitor.home)
    assert Save(session).training.rosettes == {"corner", "row"}
