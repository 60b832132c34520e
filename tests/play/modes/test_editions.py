import pytest

from game.editions import EDITIONS
from tests.support import ROOT
from tests.support.saves import ABOUT_TO_WIN, session_with
from tests.support.visitor import Visitor

ADDRESSES = {
    "classic": "/",
    "christmas": "/christmas/",
    "halloween": "/halloween/",
    "2048": "/2048/",
}


def started(address):
    visitor = Visitor(address, session_with())
    return visitor.act("new") if visitor.status == "ready" else visitor


@pytest.mark.parametrize("played", ADDRESSES.values())
def test_editions_do_not_leak_into_each_other(played):
    others = [address for address in ADDRESSES.values() if address != played]
    cookie = started(played).move("LDRD" * 5).act("new", size=5).move("LDRD").cookie
    for address in others:
        assert Visitor(address, cookie=cookie).state == Visitor(address, session_with()).state
    assert Visitor(played, cookie=cookie).size == 5


@pytest.mark.parametrize(("key", "depth"), [*zip(ADDRESSES, [1, 1, 1, 30], strict=True)])
def test_how_far_undo_reaches(key, depth):
    visitor = started(ADDRESSES[key])
    boards = [visitor.move().board for _ in range(35)]
    assert visitor.undo == depth
    for _ in range(depth + 2):
        visitor.act("undo")
    assert (visitor.board, visitor.undo) == (boards[-1 - depth], 0)
    assert visitor.move().undo == 1


@pytest.mark.parametrize(
    ("key", "prize"),
    [
        ("classic", "Christmas Cupcake"),
        ("christmas", "Christmas Tree Cupcake"),
        ("halloween", "Jack-o'-Lantern Cupcake"),
        ("2048", "2048 tile"),
    ],
)
def test_the_win_message_names_the_editions_prize(key, prize):
    visitor = Visitor(ADDRESSES[key], session_with(ABOUT_TO_WIN, key)).move("L")
    assert prize in visitor.text.split("You win")[1]


def test_plain_2048_waits_for_start_and_has_no_numbers_button():
    visitor = Visitor("/2048/")
    assert (visitor.status, set(visitor.board)) == ("ready", {"0", ",", "/"})
    assert 'id="numbers"' not in visitor.response.text
    assert visitor.move("LURD").status == "ready"
    assert visitor.act("new").status == "playing"


def test_past_2048_the_cupcake_editions_share_the_gold_cupcake():
    tiles = {edition.tile(8192) for edition in EDITIONS.values() if edition.cupcakes}
    assert [tile.label for tile in tiles] == ["Gold Cupcake 8192"]


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_an_edition_is_complete(edition):
    assert len({cupcake.name for cupcake in edition.cupcakes}) in (0, 11)
    for name in (edition.icon, edition.share_image):
        assert (ROOT / "static" / name).is_file()
    colours = (ROOT / "static" / edition.stylesheet).read_text()
    assert all(f"--tile-{tile.value}:" in colours for tile in edition.ladder[:11])
