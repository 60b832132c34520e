"""A site of one edition of photographs, walked by every link, after real games."""

import re
from html import unescape
from urllib.parse import urldefrag

import pytest

from tests.editions.folders import NAMES, make_folder
from tests.support.player import Player
from tests.support.saves import ABOUT_TO_WIN, COOKIE, as_saved, game_at, session_holding, signed
from tests.support.server import Server

LINKS = "<b>Imprint=mailto:us@example.com,School=https://example.com/?a=1&b=2"
SPOKEN = re.compile(r'(?:aria-label|title|alt|placeholder|content|data-[\w-]+)="([^"]* [^"]*)"')
BAKING = re.compile(rf"(?i).{{0,40}}(?:\bbak[ei]|cupcake|(?:{'|'.join(NAMES)}) photo).{{0,40}}")
# The program's own name, and the names of what it stores.
CREDIT = re.compile(r"2048 Cupcakes|cupcakes[_:-]\w+")


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    pets = make_folder(tmp_path_factory.mktemp("editions") / "pets")
    (pets / "12 Lynx.jpg").write_bytes((pets / "1 Ant.jpg").read_bytes())
    (pets / "edition.toml").write_text('noun = "photo"')
    env = {"CUPCAKES_EDITIONS_DIR": pets.parent, "CUPCAKES_EDITIONS": "pets"}
    with Server(env | {"CUPCAKES_LINKS": LINKS}, workers=1) as server, Player(server.url) as player:
        found = {"new bakery": player.get("/bakery/"), "404": player.get("/nowhere/")}
        for game in ("/pets", "/daily"):
            player.go_to(server.url + game)
            found[f"new {game}"] = player.open()
            found[f"hint {game}"] = player.get("/hint/")
            while player.state["status"] == "playing":
                found[f"move {game}"] = player.move("LDRU" * 8)
            found[f"share {game}"] = player.get("/share/")
        player.go_to(server.url)
        found |= walk(player)
        (save,) = (cookie for cookie in player.cookies if cookie.name == COOKIE)
        save.value = signed(session_holding(as_saved(game_at(ABOUT_TO_WIN), "pets")))
        player.open()
        found["win"] = player.move("L")
        assert player.state["status"] == "won"
    return found


def walk(player):
    """One page for each path and set of fields."""
    found, waiting = {}, ["/"]
    while waiting:
        address = urldefrag(waiting.pop()).url
        kind = re.sub(r"=[^&]*", "", address)
        if kind not in found:
            found[kind] = reply = player.get(address)
            links = re.findall(r'<a [^>]*href="(/[^"]*)"', reply.text)
            waiting += [*map(unescape, links), *filter(None, [reply.headers["Location"]])]
    return found


def words(reply):
    shown = re.sub(r"(?s)<(style|script)>.*?</\1>|<[^>]*>", " ", reply.text)
    text = " ".join([shown, *SPOKEN.findall(reply.text)])
    return CREDIT.sub("", " ".join(unescape(text).split()))


def is_page(reply):
    return "<html" in reply.text


def test_nothing_is_baked_and_no_name_takes_the_noun(pages):
    assert {"/bakery/", "/tips/", "/about/"} <= pages.keys()
    assert any(name.endswith("/review/") for name in pages)
    said = {name: BAKING.findall(words(reply)) for name, reply in pages.items()}
    assert {name: found for name, found in said.items() if found} == {}


def test_no_page_may_be_listed(pages):
    tags = {name: reply.headers["X-Robots-Tag"] for name, reply in pages.items() if is_page(reply)}
    assert [name for name, tag in tags.items() if "noindex" not in (tag or "")] == []


def test_every_page_has_the_hosts_links_as_text_and_no_switcher(pages):
    for name, reply in pages.items():
        if is_page(reply):
            assert 'href="https://example.com/?a=1&amp;b=2"' in reply.text, name
            assert "&lt;b&gt;Imprint" in reply.text, name
            assert 'aria-label="Editions"' not in reply.text, name
            assert "manifest.webmanifest?edition=pets" in reply.text, name
