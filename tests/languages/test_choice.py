"""Which language a player gets, and that nobody else gets it from them."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.test import Client

from game import locale
from game.environment import SettingError
from tests.support.page import Page
from tests.support.player import Player
from tests.support.saves import COOKIE, MID_GAME, session_with, signed
from tests.support.server import Server

CODES = [code for code, _ in settings.LANGUAGES]


def language_of(response):
    (root,) = Page(response).find("html")
    assert response["Content-Language"] == root["lang"]
    return root["lang"]


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("", "en"),
        ("*", "en"),
        ("sv-SE,sv;q=0.9", "en"),
        ("es-MX", "es"),
        ("es-419,es;q=0.9", "es"),
        ("pt-PT", "pt-br"),
        ("pt", "pt-br"),
        ("zh-CN,zh;q=0.9", "zh-hans"),
        ("zh-TW", "zh-hans"),
        ("ar-EG", "ar"),
        ("nl,de;q=0.8,en;q=0.5", "de"),
        ("en-GB,de;q=0.8", "en"),
        ("fr;q=0", "en"),
        ("sv,de;q=0.0,ru;q=0.1", "ru"),
        ("fr-CA,fr;q=0,de;q=0.5", "de"),
        ("pt-PT,pt;q=0", "en"),
        ("de-CH;q=0,de-DE", "de"),
        ("en;q=0,ar;q=0,*", "de"),
    ],
)
def test_the_first_visit_is_in_the_browsers_language(client, asked, shown):
    response = client.get("/", headers={"Accept-Language": asked})
    assert language_of(response) == shown
    assert "cupcakes_lang" not in response.cookies


@pytest.mark.parametrize(("typed", "shown"), [("fr", "fr"), ("pt_BR", "pt-br"), ("DE-at", "de")])
def test_a_link_chooses_the_language_and_it_lasts_until_the_browser_closes(typed, shown):
    client = Client(headers={"Accept-Language": "ja"})
    assert language_of(client.get("/tips/", {"lang": typed})) == shown
    assert language_of(client.get("/")) == shown
    cookie = client.cookies["cupcakes_link_lang"]
    assert (cookie["max-age"], cookie["expires"]) == ("", "")
    assert "cupcakes_lang" not in client.cookies


@pytest.mark.parametrize(
    "query",
    [
        *("lang=pt-br.", "lang=pt-br)", "lang=pt_BR_", "lang=pt-br%E3%80%82", "lang=pt-br%23game"),
        *("lang=pt-br?utm_source=x", "a=1&amp;lang=pt-br", "a=1&amp;amp%3Blang=pt-br"),
        *("lang%3Dpt-br", "lang=pt%252Dbr", "a%253D1%2526lang%253Dpt-br", "lang=pt-br&lang=xx"),
    ],
)
def test_a_links_language_survives_its_journey_and_gives_way_to_settings(client, query):
    assert language_of(client.get(f"/tips/?{query}")) == "pt-br"
    response = client.post("/display/", {"lang": "ru", "next": f"/tips/?{query}"}, follow=True)
    assert language_of(response) == "ru"


@pytest.mark.parametrize("query", ["slang=fr", "word=a%26lang%3Dfr", "lang=french"])
def test_only_the_field_lang_names_a_language(client, query):
    assert language_of(client.get(f"/challenge/?{query}")) == "en"


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/nowhere/", {}),
        ("/", {"Sec-Purpose": "prefetch"}),
        ("/", {"Purpose": "prefetch"}),
        ("/", {"X-Moz": "prefetch"}),
        ("/", {"Sec-Fetch-Dest": "image"}),
    ],
)
def test_a_page_that_the_player_never_opened_leaves_no_language(client, path, headers):
    assert language_of(client.get(path, {"lang": "fr"}, headers=headers)) == "fr"
    assert language_of(client.get("/tips/")) == "en"


def test_a_link_shows_its_own_language_and_leaves_the_choice_in_settings(client):
    client.post("/display/", {"lang": "de"})
    assert language_of(client.get("/?lang=fr")) == "fr"
    assert language_of(client.get("/")) == "de"


def test_automatic_goes_back_to_the_browsers_language():
    def pressed(response):
        buttons = Page(response).find("button", name="lang")
        return [button["value"] for button in buttons if button["aria-pressed"] == "true"]

    client = Client(headers={"Accept-Language": "ja"})
    assert pressed(client.get("/display/?lang=fr")) == ["system"]
    assert pressed(client.post("/display/", {"lang": "de"}, follow=True)) == ["de"]
    response = client.post("/display/", {"lang": "system"}, follow=True)
    assert (language_of(response), pressed(response)) == ("ja", ["system"])


def test_erasing_forgets_a_links_language(client):
    client.get("/?lang=fr")
    assert language_of(client.post("/bakery/erase/", {"confirmed": "1"}, follow=True)) == "en"


@pytest.mark.parametrize("typed", ["", "xx", "../de", "\0", "de" * 600, "<b>"])
def test_a_link_in_an_unknown_language_opens_and_changes_nothing(client, typed):
    client.cookies["cupcakes_lang"] = "tr"
    response = client.get("/", {"lang": typed})
    assert (response.status_code, language_of(response)) == (200, "tr")


def test_settings_lists_each_language_in_its_own_name(client):
    page = Page(client.get("/display/"))
    assert [button["value"] for button in page.find("button", name="lang")] == ["system", *CODES]
    assert {"Español", "Deutsch", "Русский", "日本語"} <= set(re.findall(r">(\w+)<", page.html))


def test_a_choice_in_settings_outranks_the_link_that_brought_the_player(client):
    client.get("/?lang=de")
    response = client.post("/display/", {"lang": "ru", "next": "/?lang=de"}, follow=True)
    assert language_of(response) == "ru"


def test_a_change_of_language_leaves_the_game_as_it_is(client):
    client.cookies[COOKIE] = save = signed(session_with(MID_GAME, score=1234))
    for code in CODES:
        page = Page(client.post("/display/", {"lang": code, "next": "/"}, follow=True))
        assert (page.values("data-board"), page.values("data-score")) == ([MID_GAME], ["1234"])
    assert client.cookies[COOKIE].value == save


def test_only_arabic_runs_from_the_right(client):
    directions = {code: Page(client.get("/", {"lang": code})).find("html") for code in CODES}
    assert [code for code, (root,) in directions.items() if root["dir"] == "rtl"] == ["ar"]


@pytest.mark.parametrize("path", ["/", "/tips/", "/bakery/", "/manifest.webmanifest", "/nothing/"])
def test_no_shared_cache_may_keep_a_page(client, path):
    response = client.get(path)
    assert {"Accept-Language", "Cookie", "Cupcakes-Language"} <= set(response["Vary"].split(", "))
    assert re.search("private|no-store", response["Cache-Control"])
    assert "public" not in response["Cache-Control"]


def test_a_search_engine_finds_every_language_from_every_other(client):
    sitemap = client.get("/sitemap.xml").content.decode()
    links = Page(client.get("/tips/")).find("link", rel="alternate")
    addresses = {link["hreflang"]: link["href"] for link in links}
    assert addresses.pop("x-default") == "http://testserver/tips/"
    assert list(addresses) == CODES
    for code, address in addresses.items():
        page = Page(Client().get(address))
        assert language_of(page.response) == code
        assert page.find("link", rel="canonical", href=address)
        assert page.find("link", rel="alternate") == links
        assert f"<loc>{address}</loc>" in sitemap


@pytest.mark.parametrize(
    ("setting", "offered"), [("de, EN", ["de", "en"]), ("pt_BR,zh,pt", ["pt-br", "zh-hans"])]
)
def test_a_host_chooses_the_languages(monkeypatch, setting, offered):
    monkeypatch.setenv("CUPCAKES_LANGUAGES", setting)
    assert locale.on_offer() == offered


def test_an_unknown_language_stops_the_start(monkeypatch):
    monkeypatch.setenv("CUPCAKES_LANGUAGES", "de,klingon")
    with pytest.raises(SettingError, match=r"CUPCAKES_LANGUAGES names 'klingon', but .* en, ar, "):
        locale.on_offer()


def test_a_hosts_first_language_is_for_browsers_that_ask_for_none_on_offer():
    def title(asked, path="/tips/"):
        with Player(server.url) as player:
            reply = player.get(path, {"Accept-Language": asked})
        return reply.headers["Content-Language"], re.search("<title>(.*)<", reply.text)[1]

    with Server({"CUPCAKES_LANGUAGES": "de,en"}, workers=1) as server:
        german, english = title("de"), title("en-US")
        assert title("fr") == title("ja", "/tips/?lang=fr") == german
    assert (german[0], english[0]) == ("de", "en")
    assert "Tips" in english[1]
    assert "Tips" not in german[1]


def test_players_who_ask_at_once_each_get_their_own_language(server):
    def tips(code):
        with Player(server.url) as player:
            return player.get("/tips/", {"Accept-Language": code}).text

    alone = [tips(code) for code in CODES]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(tips, CODES * 3)) == alone * 3
    assert len(set(alone)) == len(CODES)
