"""A host's site is their own: what search engines, home screens and tabs get of it."""

import json
import re
from urllib.parse import urlsplit

import pytest

from tests.editions.folders import make_folder
from tests.support.command import run
from tests.support.player import Player
from tests.support.server import COMMAND, Server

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
def server(data, offered):
    with Server({"CUPCAKES_EDITIONS": ",".join(offered)}, data, workers=1) as server:
        yield server


@pytest.fixture(scope="module")
def site(server):
    with Player(server.url) as visitor:
        yield visitor


def is_private(reply):
    assert reply.status == 200
    return "noindex" in reply.headers.get("X-Robots-Tag", "")


def test_every_page_may_be_listed_unless_a_private_edition_is_on_offer(site, offered):
    absent = {f"/{offered[0]}/", *([] if "pets" in offered else ["/pets/"])}
    pages = {path: site.get(path) for path in PAGES if path not in absent}
    assert {is_private(page) for page in pages.values()} == {"pets" in offered}
    sitemap = site.get("/sitemap.xml")
    assert sitemap.status == 200
    listed = {urlsplit(address).path for address in re.findall(r"<loc>(.*?)</loc>", sitemap.text)}
    assert listed == (set() if "pets" in offered else pages.keys())


def test_robots_txt_names_no_edition_while_one_is_private(site, offered):
    rules = site.get("/robots.txt").text
    assert [key for key in offered if key in rules] == ([] if "pets" in offered else offered)
    assert "Disallow: /hint/\n" in rules
    assert f"Disallow: /{'*' if 'pets' in offered else 'zoo'}/hint/\n" in rules
    # A crawler that may not fetch a page never sees its noindex, and may list its address.
    assert "Disallow: /\n" not in rules


def test_the_start_and_the_check_say_that_the_site_is_private(server, data, offered):
    checked = run(*COMMAND, "--check", CUPCAKES_DATA_DIR=data, CUPCAKES_EDITIONS=",".join(offered))
    for said in (server.log, checked.stdout):
        notes = [line for line in said.splitlines() if "public = true" in line]
        assert len(notes) == ("pets" in offered)
        assert all("pets" in note and "zoo" not in note for note in notes)


def test_an_edition_in_another_mode_is_private_too(site, offered):
    page = site.get("/practice/?board=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0&edition=pets")
    assert is_private(page) == ("pets" in offered)


def test_pictures_follow_the_same_rule(site, offered):
    for key in offered:
        page = site.get(f"/{key}/").text
        icon = re.search(r'rel="icon" href="(.*?)"', page)[1]
        share = urlsplit(re.search(r'og:image" content="(.*?)"', page)[1]).path
        assert [is_private(site.get(path)) for path in (icon, share)] == ["pets" in offered] * 2


def test_each_edition_goes_on_a_home_screen_as_itself(site, offered):
    for key in offered:
        reply = site.get(f"/manifest.webmanifest?edition={key}")
        manifest = json.loads(reply.text)
        assert manifest["short_name"] == ("Cupcakes" if key == "classic" else key.title())
        assert manifest["start_url"] == ("/" if key == offered[0] else f"/{key}/")
        assert [f"/{key}/" in icon["src"] for icon in manifest["icons"]] == [True] * 3
        assert is_private(reply) == ("pets" in offered)


def test_the_favicon_is_the_first_editions(site, offered):
    icon = json.loads(site.get("/manifest.webmanifest").text)["icons"][0]["src"]
    favicon = site.get("/favicon.ico", {"Accept-Encoding": "identity"})
    assert f"/{offered[0]}/" in icon
    assert (favicon.headers["Content-Type"], favicon.body) == ("image/png", site.get(icon).body)
    assert is_private(favicon) == ("pets" in offered)
