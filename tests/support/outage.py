"""Moves from MID_GAME that the server misses, and the check that they have reached it."""

from playwright.sync_api import expect

from tests.support.proxy import drop
from tests.support.saves import MID_GAME
from tests.support.tab import after


def play_unheard(tab, proxy, keys="LU"):
    proxy.outage = drop
    tab.press(keys)
    expect(tab.trouble).to_be_visible()
    proxy.outage = None


def assert_saved(tab, moves):
    tab.settle()
    assert tab.screen == tab.position == after(MID_GAME, moves)
    assert tab.turn == len(moves)
    expect(tab.page.locator(".note")).to_have_count(0)
