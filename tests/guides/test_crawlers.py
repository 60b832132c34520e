import re
from urllib.robotparser import RobotFileParser

import pytest
from django.test.utils import override_script_prefix


def listed(client):
    return re.findall(r"<loc>(.*?)</loc>", client.get("/sitemap.xml").text)


@pytest.fixture
def robots(client):
    parser = RobotFileParser()
    parser.parse(client.get("/robots.txt").text.splitlines())
    return parser


def test_robots_may_read_the_pages_but_not_ask_for_hints(client, robots):
    assert robots.site_maps() == ["http://testserver/sitemap.xml"]
    assert {robots.can_fetch("*", address) for address in listed(client)} == {True}
    assert not robots.can_fetch("*", "/christmas/hint/")


def test_links_follow_the_public_address_and_its_sub_path(client, settings):
    settings.PUBLIC_ORIGIN = "https://example.org:8443"
    with override_script_prefix("/play/"):
        addresses, rules = listed(client), client.get("/robots.txt").text
    assert "https://example.org:8443/play/tips/" in addresses
    assert all(address.startswith("https://example.org:8443/play/") for address in addresses)
    assert "Sitemap: https://example.org:8443/play/sitemap.xml\n" in rules
    assert "Disallow: /play/hint/\n" in rules


@pytest.mark.parametrize(
    "path", ["/game/1abc/", "/challenge/?game=1abc", "/replay/", "/classic/hint/", "/daily/share/"]
)
def test_robots_are_kept_off_the_games_that_people_share(robots, path):
    assert not robots.can_fetch("Googlebot", path)


def test_a_pasted_link_may_be_fetched_for_its_preview(robots):
    assert robots.can_fetch("Twitterbot", "/game/1abc/")
