"""A phone's Share menu sends the canonical address, so that must open the same game."""

import pytest

from tests.support.page import Page
from tests.support.recordings import played, write_code
from tests.support.saves import MID_GAME
from tests.support.visitor import Visitor

CODE = write_code(played()[0])


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "link",
    [
        "/challenge/?word=pie",
        f"/challenge/?game={CODE}",
        f"/practice/?board={MID_GAME}&edition=halloween",
        f"/practice/?from={CODE}&at=20",
    ],
)
def test_the_shared_address_opens_the_same_game(link, language):
    sender = Visitor(f"{link}&lang={language}")
    page = Page(sender.response)
    [canonical], [preview] = (
        page.find("link", rel="canonical"),
        page.find("meta", property="og:url"),
    )
    assert Visitor(canonical["href"]).response["Content-Language"] == language
    for address in (canonical["href"], preview["content"]):
        friend = Visitor(address)
        assert (friend.board, friend.hidden) == (sender.board, sender.hidden)
