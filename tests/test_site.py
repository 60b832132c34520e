"""Walks the whole site from its front page, by every link and every file that it names."""

import re
from urllib.parse import urldefrag, urljoin

import pytest
from django.test import Client

from game.editions import EDITIONS
from tests.support.page import Page

ORIGIN = "http://testserver"
GUIDES = ("/how-to-play/", "/tips/", "/cupcakes/", "/about/")
NAMED_IN = {
    "text/css": re.compile(r"""url\(["']?([^"')]+)"""),
    "text/javascript": re.compile(r"""^import .*?["'](\.[^"']+)["']""", re.MULTILINE),
    "application/manifest+json": re.compile(r'"(?:src|start_url)": "([^"]+)"'),
    "application/xml": re.compile(r"<loc>(.*?)</loc>"),
}


def kind_of(response):
    return response["Content-Type"].partition(";")[0]


def references(response):
    if kind_of(response) == "text/html":
        page = Page(response)
        shared = [meta["content"] for meta in page.find("meta", property="og:image")]
        found = [*page.values("href"), *page.values("src"), *shared]
    else:
        pattern = NAMED_IN.get(kind_of(response))
        found = pattern.findall(response.getvalue().decode()) if pattern else []
    # tests/languages/ follows these.
    return [address for address in found if not re.search("[?&]lang=", address)]


@pytest.fixture(scope="module")
def site():
    """Every address that is named anywhere, with its response. One on another host has none."""
    client, found = Client(), {}
    waiting = [f"{ORIGIN}/", f"{ORIGIN}/sitemap.xml"]
    while waiting:
        address = urldefrag(waiting.pop()).url
        if address not in found:
            is_ours = address.startswith(f"{ORIGIN}/")
            found[address] = response = client.get(address, follow=True) if is_ours else None
            waiting += [urljoin(address, link) for link in references(response)] if response else []
    return found


@pytest.fixture(scope="module")
def pages(site):
    return {
        address: Page(response)
        for address, response in site.items()
        if response and kind_of(response) == "text/html"
    }


@pytest.fixture(scope="module")
def canonical_pages(pages):
    return {
        address: page
        for address, page in pages.items()
        if page.find(rel="canonical", href=address) and not page.find("meta", name="robots")
    }


def test_nothing_comes_from_another_host(site):
    assert [address for address, response in site.items() if response is None] == []


def test_every_link_and_file_answers(site):
    statuses = {address: response.status_code for address, response in site.items() if response}
    assert {address: status for address, status in statuses.items() if status != 200} == {}


@pytest.mark.parametrize(
    "name",
    ["?board=", "maskable-512.", "/gold.", *(f"editions/{key}/share." for key in EDITIONS)],
)
def test_the_walk_reaches_examples_icons_artwork_and_share_images(site, name):
    assert any(name in address for address in site)


def test_ids_are_unique_and_every_anchor_has_its_target(pages):
    for address, page in pages.items():
        ids = page.values("id")
        assert len(ids) == len(set(ids)), address
        for link in references(page.response):
            target, anchor = urldefrag(urljoin(address, link))
            assert not anchor or anchor in pages[target].values("id"), (address, link)


def test_the_sitemap_lists_exactly_the_canonical_pages(site, canonical_pages):
    assert sorted(references(site[f"{ORIGIN}/sitemap.xml"])) == sorted(canonical_pages)


@pytest.mark.parametrize("pattern", ["<title>(.+)</title>", 'name="description" content="(.+)"'])
def test_each_page_has_a_title_and_description_of_its_own(canonical_pages, pattern):
    texts = [re.search(pattern, page.html)[1] for page in canonical_pages.values()]
    assert len(set(texts)) == len(texts) > len(GUIDES)


def test_each_page_has_one_heading_an_icon_and_a_share_image(canonical_pages):
    for address, page in canonical_pages.items():
        parts = page.find("h1"), page.find(rel="icon"), page.find(property="og:image")
        assert [len(part) for part in parts] == [1, 1, 1], address


def test_every_inline_style_and_script_is_allowed_by_its_hash(pages):
    for address, page in pages.items():
        names = {name for attributes in page.find() for name in attributes}
        assert not [name for name in names if name == "style" or name.startswith("on")], address
        scripts = [one for one in page.find("script") if not {"src", "type"} & one.keys()]
        hashes = page.response["Content-Security-Policy"].count("'sha256-")
        assert len(page.find("style") + scripts) == hashes, address
        modules = page.find("script", type="module")
        assert all("src" in module for module in modules), address


@pytest.mark.parametrize("path", GUIDES)
def test_a_guide_sets_no_cookie_and_loads_no_script(client, path):
    page = Page(client.get(path))
    assert not page.response.cookies
    assert page.find("script") == page.find("script", type="application/ld+json")
    assert set(GUIDES) <= set(page.values("href"))


@pytest.mark.parametrize("path", GUIDES)
def test_a_guide_follows_the_chosen_colours_and_tells_caches_so(client, path):
    client.cookies["cupcakes_scheme"] = "dark"
    page = Page(client.get(path))
    assert page.values("data-scheme") == ["dark"]
    assert "Cookie" in page.response["Vary"]
