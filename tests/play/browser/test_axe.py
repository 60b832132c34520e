"""axe, with every WCAG 2.2 AA rule and its best practices, in the light and the dark scheme."""

import pytest

from tests.support.checkers import COLOUR_RULES, EVERY_RULE, violations
from tests.support.save_files import download, upload
from tests.support.saves import MID_GAME
from tests.support.scenes import every_state
from tests.support.tab import ADDRESSES

MESSAGES = ".message, .note, dialog"
PAGES = [
    "/",
    "/2048/",
    "/daily/",
    f"/practice/?board={MID_GAME}",
    "/practice/?board=nonsense",
    "/bakery/erase/",
    "/display/",
    "/nowhere/",
]


@pytest.mark.parametrize("path", PAGES)
def test_page(tab, path):
    tab.may_fail_requests = True
    tab.open(path)
    assert not violations(tab)


@pytest.mark.parametrize("path", ["/christmas/", "/halloween/"])
def test_page_in_other_colours(tab, path):
    tab.open(path)
    assert not violations(tab, rules=COLOUR_RULES)


@pytest.mark.parametrize("edition", ADDRESSES)
def test_every_message(tab, proxy, edition):
    rules = EVERY_RULE if edition == "classic" else COLOUR_RULES
    for state in every_state(tab, proxy, edition):
        part = "#game" if rules is EVERY_RULE or state == "hint" else MESSAGES
        assert not violations(tab, part, rules), state


def test_the_question_before_a_restore(tab):
    tab.open_at(MID_GAME)
    upload(tab, download(tab))
    assert not violations(tab)


def test_the_bakery_with_cupcakes_baked_and_a_file_refused(tab):
    tab.may_fail_requests = True
    tab.open_at(MID_GAME)
    upload(tab, b"nonsense")
    assert not violations(tab)
