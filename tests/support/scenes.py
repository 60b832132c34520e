"""The states that a game page can be in, for the tests that look at every one."""

from game.web import COOKIE_TROUBLE
from tests.support.proxy import refusal
from tests.support.saves import ABOUT_TO_WIN_AND_LOSE, COOKIE

# Left wins, with a record and a first bake, and there is every kind of tile to look at.
RICH = "1024,1024,0,0/512,256,128,64/4,8,16,32/2,0,0,0"


def every_state(tab, proxy, edition):
    """Takes the tab through them in two page loads, and yields the name of each."""
    for name in _states(tab, proxy, edition):
        tab.finish_animations()
        yield name


def _states(tab, proxy, edition):
    tab.may_fail_requests = True
    tab.open_at(RICH, edition, score=10_000)
    tab.play("h")
    yield "hint"
    tab.click("New game")
    yield "question"
    tab.click("Cancel")
    proxy.inject(refusal(COOKIE_TROUBLE))
    tab.press("L")
    tab.trouble.wait_for()
    yield "trouble"
    tab.retry_to_the_end()
    yield "won"
    tab.open_at(ABOUT_TO_WIN_AND_LOSE, edition, score=9_990_000)
    tab.play("L")
    yield "over"
    tab.let_pass(5)
    tab.set_cookie(COOKIE, "damaged")
    tab.come_back()
    yield "unreadable"
