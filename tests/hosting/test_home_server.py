"""On somebody's home server: behind a proxy, in a dashboard's frame, with a host's edition."""

import pytest
from playwright.sync_api import expect

from tests.editions.folders import NAMES, make_folder
from tests.support.checkers import SCREENS, faults
from tests.support.proxy import foreign_page, redirect
from tests.support.save_files import download, upload
from tests.support.saves import MID_GAME
from tests.support.server import Server

LONGEST_NAME = "W" * 40


def on_another_site(url):
    return url.replace("127.0.0.1", "localhost")


@pytest.fixture(scope="module")
def home_server(running_proxy, tmp_path_factory):
    pets = make_folder(tmp_path_factory.mktemp("editions") / "pets")
    tiles = "".join(f'{2 << place} = "{LONGEST_NAME}"\n' for place in range(len(NAMES)))
    (pets / "edition.toml").write_text(f'name = "{LONGEST_NAME}"\n[tiles]\n{tiles}')
    dashboards = f"{running_proxy.url}/pasted/whole,{on_another_site(running_proxy.url)}"
    settings = {
        "CUPCAKES_EDITIONS_DIR": pets.parent,
        "CUPCAKES_EDITIONS": "pets,halloween,2048",
        "CUPCAKES_FRAME_ANCESTORS": dashboards,
    }
    with Server(settings, workers=1) as server:
        yield server


def test_forms_work_behind_a_proxy_that_forbids_the_referrer(tab, proxy, monkeypatch):
    def no_referrer(exchange):
        status, headers, body = exchange.ask_server()
        exchange.answer(status, [*headers, ("Referrer-Policy", "no-referrer")], body)

    monkeypatch.setattr(proxy, "fault_for", lambda _: no_referrer)
    tab.open_at(MID_GAME)
    tab.choose_display("Dark")
    expect(tab.page.locator("html")).to_have_attribute("data-scheme", "dark")
    upload(tab, download(tab))
    tab.submit("Yes, restore")
    expect(tab.page.get_by_role("status")).to_have_text("Your save is restored.")


def test_a_form_leads_to_the_proxys_login_once_that_has_run_out(tab, proxy, monkeypatch):
    login = f"{on_another_site(proxy.url)}/login"
    tab.open("/bakery/erase/")
    monkeypatch.setattr(
        proxy,
        "fault_for",
        lambda exchange: redirect(login) if exchange.command == "POST" else foreign_page(200),
    )
    with tab.page.expect_navigation():
        tab.page.locator("main form button").click()
    assert tab.page.url == login


def test_a_frame_plays_on_the_same_site_and_offers_a_tab_on_another(
    tab, proxy, home_server, monkeypatch
):
    dashboard = f'<iframe src="{home_server.url}" width="320" height="568"></iframe>'.encode()
    monkeypatch.setattr(
        proxy,
        "fault_for",
        lambda _: lambda exchange: exchange.answer(200, [("Content-Type", "text/html")], dashboard),
    )
    frame = tab.page.frame_locator("iframe")
    offer = frame.get_by_role("link", name="Open the game in a tab")
    tab.open()
    frame.get_by_role("button", name="Numbers").click()
    expect(frame.locator("[data-numbers]")).to_be_visible()
    expect(frame.locator("[data-busy]")).to_have_count(0)
    tab.open()
    expect(frame.locator("[data-numbers]")).to_be_visible()
    expect(offer).to_be_hidden()

    tab.page.goto(on_another_site(proxy.url))
    expect(offer).to_be_visible()
    tab.errors[:] = [error for error in tab.errors if "Blocked autofocusing" not in error]


def test_the_longest_names_keep_the_header_to_one_row_and_the_guides_on_a_phone(tab, home_server):
    tab.resize(*SCREENS[1])
    tab.page.goto(home_server.url)
    assert tab.page.locator(".masthead").bounding_box()["height"] < 70
    for path in ("/cupcakes/", "/tips/", "/how-to-play/"):
        tab.page.goto(home_server.url + path)
        assert not faults(tab, SCREENS[:1]), path
