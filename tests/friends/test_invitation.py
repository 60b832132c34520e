import io

import pytest
import zxingcpp
from PIL import Image

from tests.support.checkers import violations
from tests.support.page import Page
from tests.support.server import Server
from tests.support.visitor import Visitor

WORDS = ["7", "let\u2019s bake.", "W" * 12, "red cake " * 4, "Щ" * 40, "كعكة", "蛋" * 40, "🧁" * 40]
PROJECTED = """() => {
  const isInView = (part) => {
    const { left, right, bottom } = part.getBoundingClientRect();
    return left >= 0 && right <= innerWidth && bottom <= innerHeight;
  };
  const size = (part) => parseFloat(getComputedStyle(document.querySelector(part)).fontSize);
  const parts = document.querySelectorAll("h1 bdi, .qr-code, .address, .invitation .button");
  return [[...parts].every(isInView), size("h1") / innerHeight, size(".address") / innerHeight];
}"""


def invitation(client, word="cake", host="testserver"):
    return client.get("/challenge/invite/", {"word": word}, headers={"Host": host})


def scanned(page):
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def test_it_shows_the_word_as_text_with_the_address_and_the_ways_on(client):
    response = invitation(client, "<b>Cake</b>")
    page = Page(response)
    assert "<b>Cake</b> Scan the code" in page.text
    assert "http://testserver/challenge" in page.text.replace(" /", "/")
    assert page.find("meta", name="robots", content="noindex")
    assert "/challenge/results/" in page.values("href")
    [play] = page.find("a", **{"class": "button main"})
    assert f"http://testserver{play['href']}</pre>" in response.text
    assert "Your word: <b>Cake</b>" in Visitor(play["href"]).text


@pytest.mark.parametrize(
    "host", ["localhost:8000", "a.localhost", "127.0.0.2", "[::1]:80", "0.0.0.0:8000", "[::]"]
)
def test_it_says_if_only_this_machine_can_reach_the_address(client, host):
    assert "Only this computer" in invitation(client, host=host).text


@pytest.mark.parametrize("host", ["192.168.1.5:8000", "nas", "localhost.example.com"])
def test_other_addresses_get_no_warning(client, host):
    assert "Only this computer" not in invitation(client, host=host).text


def test_with_no_word_or_a_long_one_it_leads_to_the_box(client):
    assert invitation(client, " ").url == "/challenge/"
    response = invitation(client, "x" * 41)
    assert response.status_code == 400
    assert Page(response).find("input", value="x" * 41)


@pytest.mark.parametrize(("screen", "scheme"), [((1024, 768), "dark"), ((1920, 1080), "light")])
def test_any_word_fills_a_projector_and_its_code_opens_the_game(tab, screen, scheme):
    tab.resize(*screen)
    tab.page.emulate_media(color_scheme=scheme)
    for word in WORDS:
        tab.open(f"/challenge/invite/?word={word}")
        is_in_view, word_size, address_size = tab.page.evaluate(PROJECTED)
        assert (is_in_view, word_size > 1 / 17, address_size > 1 / 20) == (True, True, True), word
        link = scanned(tab.page)
        assert link.startswith(f"{tab.url}/challenge/?")
        assert f"Your word: {word.strip()}" in Visitor(link).text
    assert violations(tab) == []


def test_under_a_sub_path_a_class_plays_and_shares_without_javascript(scriptless):
    server = Server(workers=1)
    server.env["CUPCAKES_URL"] = scriptless.url = f"{server.url}/games"
    page = scriptless.page
    with server:
        scriptless.open()
        page.get_by_role("link", name="Play with friends").first.click()
        page.get_by_role("textbox").fill("red cake")
        scriptless.submit("Invite")
        assert f"{scriptless.url}/challenge" in page.locator(".address").inner_text()
        page.goto(scanned(page))
        scriptless.submit("Left")
        scriptless.submit("Down")
        scriptless.submit("Share")
        page.get_by_label("nickname").fill("Mia K.")
        scriptless.submit("Share")
        page.goto(page.locator("pre").inner_text().split()[-1])
        assert page.locator(".shared-by").all_inner_texts() == ["Mia K.", "Word: red cake"]
