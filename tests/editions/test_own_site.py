"""A host's site is their own: what search engines, home screens and tabs get of it."""

import json
import re
from urllib.parse import urlsplit

import pytest

from tests.editions.folders import make_folder
from tests.support.player import Player
from tests.support.server import Server

PAGES = [
    *("/", "/classic/", "/pets/", "/zoo/", "/daily/", "/practice/", "/bakery/", "/display/"),
    *("/how-to-play/", "/tips/", "/cupcakes/", "/about/"),
]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    make_folder(data / "editions/pets")
    (make_folder(data / "editions/zoo") / "edition.toml").write_text("public = true")
    return data


@pytest.fixture(scope="module", params=["classic,pets,zoo", "pets,classic,zoo", "zoo,classic"])
def offered(request):
    return request.param.split(",")


@pytest.fixture(scope="module")
def site(data, offered):
    with (
        Server({"CUPCAKES_EDITIONS": ",".join(offered)}, data, workers=1) as server,
        Player(server.url) as visitor,
    ):
        yield visitor


def is_private(reply):
    assert reply.status == 200
    return "noindex" in reply.headers.get("X-Robots-Tag", "")


def test_exactly_the_pages_that_show_no_private_edition_may_be_listed(site, offered):
    replies = {path: site.get(path) for path in PAGES if path != f"/{offered[0]}/"}
    pages = {path: reply for path, reply in replies.items() if reply.status != 404}
    private = {path for path, page in pages.items() if is_private(page)}
    assert private >= {path for path, page in pages.items() if "art-pets" in page.text}
    assert bool(private) == ("pets" in offered)
    assert private.isdisjoint({"/classic/", "/zoo/"})
    listed = re.findall(r"<loc>(.*?)</loc>", site.get("/sitemap.xml").text)
    assert {urlsplit(address).path for address in listed} == pages.keys() - private


def test_an_edition_in_another_mode_is_private_too(site, offered):
    page = site.get("/practice/?board=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0&edition=pets")
    assert is_private(page) == ("pets" in offered)


def test_only_a_private_editions_pictures_say_noindex(site, offered):
    for key in offered:
        page = site.get(f"/{key}/").text
        icon = re.search(r'rel="icon" href="(.*?)"', page)[1]
        share = urlsplit(re.search(r'og:image" content="(.*?)"', page)[1]).path
        assert [is_private(site.get(path)) for path in (icon, share)] == [key == "pets"] * 2


def test_each_edition_goes_on_a_home_screen_as_itself(site, offered):
    for key in offered:
        reply = site.get(f"/manifest.webmanifest?edition={key}")
        manifest = json.loads(reply.text)
        assert manifest["short_name"] == ("Cupcakes" if key == "classic" else key.title())
        assert manifest["start_url"] == ("/" if key == offered[0] else f"/{key}/")
        assert [f"/{key}/" in icon["src"] for icon in manifest["icons"]] == [True] * 3
        assert is_private(reply) == (key == "pets")


def test_the_favicon_is_the_first_editions(site, offered):
    icon = json.loads(site.get("/manifest.webmanifest").text)["icons"][0]["src"]
    favicon = site.get("/favicon.ico", {"Accept-Encoding": "identity"})
    assert f"/{offered[0]}/" in icon
    assert (favicon.headers["Content-Type"], favicon.body) == ("image/png", site.get(icon).body)
    assert is_private(favicon) == (offered[0] == "pets")
