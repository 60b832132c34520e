"""A seeded mix of keys, buttons, delays, faults and reloads, checked against the rules."""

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


@pytest.fixture
def shown(tab):
    boards = []

    def note(message):
        if message.type == "debug" and message.text and [message.text] != boards[-1:]:
            boards.append(message.text)

    tab.page.on("console", note)
    tab.devtools.send("Page.enable")
    script = tab.devtools.send(
        "Page.addScriptToEvaluateOnNewDocument", {"source": NOTE_EVERY_BOARD}
    )
    yield boards
    tab.devtools.send("Page.removeScriptToEvaluateOnNewDocument", script)
    tab.page.remove_listener("console", note)


@pytest.mark.parametrize("seed", range(3))
def test_every_board_shown_is_the_rules_own_and_the_last_is_saved(tab, proxy, shown, seed):
    chance, game = random.Random(seed), game_at(ROOMY, "2048")
    expected = [ROOMY]
    tab.may_fail_requests = True
    tab.open_at(ROOMY, "2048")
    proxy.inject(*chance.choices(FAULTS, k=500))
    for deed in chance.choices("UDLRuh+!", [8, 8, 8, 8, 4, 1, 6, 1], k=70):
        if deed == "+":
            tab.page.evaluate("probe.skipPauses(); dispatchEvent(new Event('focus'))")
        elif deed == "!":
            # Only what has been shown is promised to outlast the page.
            if expected.count(str(game.board)) > 1:
                tab.retry_to_the_end()
            tab.until(f"{ON_SCREEN} === '{game.board}' || probe.skipPauses()")
            tab.page.reload()
        elif deed != "u" or game.history:
            tab.press(deed)
            outcome = undo(game) if deed == "u" else play(game, map(Direction, deed.strip("h")))
            game = outcome.game
            expected.append(str(game.board))
    tab.retry_to_the_end()
    tab.page.reload()
    tab.retry_to_the_end()

    assert (tab.position, tab.screen) == (str(game.board),) * 2
    assert (tab.turn, tab.state["score"]) == (game.turn, str(game.score))
    remaining = iter(expected)
    assert len(shown) > 3
    assert [board for board in shown if board not in remaining] == []
