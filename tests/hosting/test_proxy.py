import contextlib
import random
import re
import ssl
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from game.saves.cookie import SessionStore
from tests.hosting.proxies import PASSWORD, make_certificate, run_caddy, run_locked_caddy, run_nginx
from tests.support.player import Player, static_paths, useful_move
from tests.support.server import Server, free_port

RECIPES = {
    "nginx": (run_nginx, ""),
    "nginx-sub-path": (run_nginx, "/games"),
    "caddy": (run_caddy, ""),
    "caddy-sub-path": (run_caddy, "/games"),
}
KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}


@dataclass
class Site:
    server: Server
    origin: str
    sub_path: str
    tls: ssl.SSLContext

    @property
    def url(self):
        return self.origin + self.sub_path

    def player(self):
        return Player(self.url, self.tls)


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    certificate = make_certificate(tmp_path_factory.mktemp("certificate"))
    tls = ssl.create_default_context(cafile=certificate)

    @contextlib.contextmanager
    def start(run_proxy, sub_path, announced=True):
        port = free_port()
        as_typed = f" HTTPS://LocalHost:{port}{sub_path}/ " if announced else None
        with (
            Server({"CUPCAKES_URL": as_typed}, workers=1) as server,
            run_proxy(
                on_sub_path=bool(sub_path),
                folder=tmp_path_factory.mktemp("proxy"),
                certificate=certificate,
                port=port,
                upstream_port=server.port,
            ),
        ):
            yield Site(server, f"https://localhost:{port}", sub_path, tls)

    return start


@pytest.fixture(scope="module", params=RECIPES)
def site(request, proxied):
    with proxied(*RECIPES[request.param]) as site:
        yield site


def press_a_key(page):
    board = page.get_attribute("[data-board]", "data-board")
    page.keyboard.press(KEYS[useful_move(board)])
    return board


def test_a_game_is_played_to_its_end(site):
    with site.player() as player:
        player.open()
        while player.state["status"] == "playing":
            turn = player.turn
            player.move("LDRU" * 8)
            assert player.turn > turn
        last = player.state
        player.open()
        assert player.state == last


@pytest.mark.parametrize("site", ["nginx-sub-path", "caddy"], indirect=True)
def test_a_browser_plays_with_every_file_and_no_error(site, chromium):
    with chromium.new_context(ignore_https_errors=True) as context:
        page, errors = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and errors.append(message))
        page.on("response", lambda response: response.status >= 400 and errors.append(response))
        page.goto(site.url)
        board = press_a_key(page)
        expect(page.locator("[data-board]")).not_to_have_attribute(
            "data-board", board, timeout=30_000
        )
        assert errors == []


def test_a_password_guards_every_page_and_picture_and_the_game_plays_behind_it(proxied, chromium):
    login = {"username": "family", "password": PASSWORD}
    with (
        proxied(run_locked_caddy, "") as site,
        site.player() as stranger,
        chromium.new_context(ignore_https_errors=True, http_credentials=login) as context,
    ):
        page, statuses = context.new_page(), {}
        page.on("response", lambda response: statuses.update({response.url: response.status}))
        page.goto(site.url)
        with page.expect_response(lambda response: "/move/" in response.url):
            press_a_key(page)
        paths = [url.removeprefix(site.url) for url in statuses if url.startswith(site.url)]
        assert set(statuses.values()) == {200}
        assert any(path.endswith(".svg") for path in paths)
        assert {stranger.get(path).status for path in paths} == {401}


def test_cookies_are_secure_and_kept_to_the_sub_path(site):
    with site.player() as player:
        assert "max-age" in player.open().headers["Strict-Transport-Security"]
        assert {(cookie.secure, cookie.path) for cookie in player.cookies} == {
            (True, site.sub_path or "/")
        }


def test_links_and_redirects_stay_under_the_address(site):
    with site.player() as player:
        page = player.open()
        links = re.findall(r'(?:href|src|action)="(/[^"]*)"', page.text)
        assert static_paths(page)
        assert [link for link in links if not link.startswith(f"{site.sub_path}/")] == []
        assert player.get("/about").headers["Location"] == f"{site.sub_path}/about/"
        assert f"<loc>{site.url}/</loc>" in player.get("/sitemap.xml").text


def test_the_largest_cookie_fits_through_the_proxy(site):
    with site.player() as player:
        player.open()
        player.step()
        (cookie,) = (cookie for cookie in player.cookies if cookie.name == "cupcakes_save")
        save = SessionStore(cookie.value)
        save["ballast"] = random.Random(1).randbytes(1900).hex()
        save.save()
        cookie.value = save.session_key
        assert len(player.step().headers["Set-Cookie"]) > 3100


def test_a_long_link_passes_as_address_referer_and_redirect_beside_full_cookies(site):
    link = f"/about?game={'G' * 4600}"
    # Every server on this host has a save of its own, and a browser sends them all.
    saves = [f"cupcakes_save{port}={'s' * 3500}" for port in ("", "_8001", "_8002", "_8003")]
    cookies = "; ".join([*saves, f"neighbour={'n' * 4000}", f"another={'a' * 4000}"])
    headers = {"Referer": site.url + link, "Cookie": cookies}
    with site.player() as player:
        moved = player.get(link, headers).headers["Location"]
        assert moved == site.sub_path + link.replace("?", "/?")
        assert player.get(moved.removeprefix(site.sub_path), headers).status == 200


def test_a_huge_upload_gets_the_games_own_explanation(site):
    with site.player() as player:
        reply = player.request("POST", "/bakery/restore/", bytes(8_000_000))
        assert reply.status == 413
        assert "too big to be a save" in reply.text


@pytest.mark.parametrize("host", ["127.0.0.1", "container.example"])
def test_health_answers_whatever_the_address(site, host):
    with Player(site.server.url) as probe:
        assert probe.get("/healthz", {"Host": host}).status == 200
        assert probe.get(f"{site.sub_path}/healthz", {"Host": host}).status == 200


def test_another_host_name_is_refused_with_advice(site):
    with site.player() as player:
        reply = player.get("/", {"Host": "other.example"})
    assert (reply.status, reply.headers["Cupcakes-Problem"]) == (400, "refused")
    assert "CUPCAKES_URL" in reply.text
    assert "'other.example'" in site.server.log


@pytest.mark.parametrize("site", ["nginx-sub-path"], indirect=True)
def test_a_visit_outside_the_sub_path_cannot_replace_a_save(site):
    with Player(site.server.url) as player:
        reply = player.get("/")
        assert player.get("/games").headers["Location"] == "/games/"
    assert (reply.status, reply.headers["Set-Cookie"]) == (404, None)
    assert "passes the path on unchanged" in reply.text


def test_without_the_setting_a_move_names_it_on_the_page_and_in_the_log(proxied, chromium):
    with (
        proxied(run_nginx, "", announced=False) as site,
        chromium.new_context(ignore_https_errors=True) as context,
    ):
        page = context.new_page()
        page.goto(site.url)
        press_a_key(page)
        expect(page.get_by_text("CUPCAKES_URL").first).to_be_visible(timeout=30_000)
        assert "CUPCAKES_URL" in site.server.log


def test_without_the_setting_a_sub_path_names_it_too(proxied):
    with proxied(run_caddy, "/games", announced=False) as site, site.player() as player:
        assert "CUPCAKES_URL" in player.get("/").text
        assert "CUPCAKES_URL" in site.server.log
