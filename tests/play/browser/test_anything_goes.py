"""A seeded mix of keys, buttons, delays, faults, reloads and tabs, checked against the rules."""

import contextlib
import random

import pytest

from game.domain.board import Direction
from game.domain.game import play, undo
from tests.support.proxy import delay, drop, foreign_page, lose_body, lose_reply, relay
from tests.support.saves import game_at
from tests.support.tab import ON_SCREEN

ROOMY = "0,0,0,0/0,2,0,2/0,4,0,0/0,0,8,0"
FAULTS = [drop, lose_reply, lose_body, foreign_page(502), delay(0.02), delay(0.06), relay, relay]
# It outlives a reload, and begins once the shim has had its first word.
NOTE_EVERY_BOARD = f"""addEventListener("load", () => {{
  const note = () => console.debug({ON_SCREEN});
  new MutationObserver(note).observe(document, {{childList: true, subtree: true}});
  note();
}})"""


DEEDS = {
    **dict.fromkeys("UDLR", 8),
    "u": 4,
    "h": 1,
    "retry": 6,
    "reload": 1,
    "undo and reload": 2,
    "switch": 3,
    "close": 1,
}


@contextlib.contextmanager
def boards_shown_in(tab):
    boards = []

    def note(message):
        if message.type == "debug" and message.text and [message.text] != boards[-1:]:
            boards.append(message.text)

    tab.page.on("console", note)
    tab.devtools.send("Page.enable")
    script = tab.devtools.send(
        "Page.addScriptToEvaluateOnNewDocument", {"source": NOTE_EVERY_BOARD}
    )
    try:
        yield boards
    finally:
        tab.devtools.send("Page.removeScriptToEvaluateOnNewDocument", script)
        tab.page.remove_listener("console", note)


class Session:
    """A player with two tabs, beside the game that the rules make of the same presses."""

    def __init__(self, tab, other_tab):
        self.tab, self.other_tab = tab, other_tab
        self.game, self.boards = game_at(ROOMY, "2048"), [ROOMY]
        tab.may_fail_requests = other_tab.may_fail_requests = True
        tab.open_at(ROOMY, "2048")
        other_tab.open("/2048/")

    def do(self, deed):
        if len(deed) == 1:
            self.press(deed)
        elif deed == "retry":
            for tab in (self.other_tab, self.tab):
                tab.page.evaluate("probe.skipPauses()")
            self.focus()
        else:
            self.leave(deed)

    def press(self, key):
        if key == "u" and not self.game.history:
            return
        self.tab.press(key)
        outcome = undo(self.game) if key == "u" else play(self.game, map(Direction, key.strip("h")))
        self.game = outcome.game
        self.boards.append(str(self.game.board))

    def leave(self, way):
        # Only what has been shown, and one Undo, are promised to outlast the page.
        if self.boards.count(str(self.game.board)) > 1:
            self.tab.retry_to_the_end()
        self.tab.until(f"{ON_SCREEN} === '{self.game.board}' || probe.skipPauses()")
        if way == "undo and reload":
            self.press("u")
        if "reload" in way:
            self.tab.page.reload()
            return
        if way == "close":
            self.tab.page.goto("about:blank")
        self.tab, self.other_tab = self.other_tab, self.tab
        self.focus()
        if way == "close":
            self.other_tab.open("/2048/")

    def focus(self):
        self.tab.page.evaluate("dispatchEvent(new Event('focus'))")


@pytest.mark.parametrize("seed", range(3))
def test_every_board_shown_is_the_rules_own_and_the_last_is_saved(tab, other_tab, proxy, seed):
    chance = random.Random(seed)
    with boards_shown_in(tab) as in_one, boards_shown_in(other_tab) as in_other:
        session = Session(tab, other_tab)
        proxy.inject(*chance.choices(FAULTS, k=900))
        for deed in chance.choices(list(DEEDS), DEEDS.values(), k=70):
            session.do(deed)
        game, last = session.game, session.tab
        last.retry_to_the_end()
        last.page.reload()
        last.retry_to_the_end()

    assert (last.position, last.screen) == (str(game.board),) * 2
    assert (last.turn, last.state["score"]) == (game.turn, str(game.score))
    assert len(in_one + in_other) > 6
    for shown in (in_one, in_other):
        remaining = iter(session.boards)
        assert [board for board in shown if board not in remaining] == []
