"""A site with nothing but a host's photographs."""

from playwright.sync_api import expect

from tests.support.checkers import SCREENS, faults
from tests.support.saves import ABOUT_TO_WIN
from tests.support.server import Server

SITE = {"CUPCAKES_EDITIONS": "pets", "CUPCAKES_LINKS": "<b>Our school=/display/"}


def test_the_site_is_the_hosts_and_the_winning_photograph_is_large(tab, pets, tmp_path):
    (pets / "edition.toml").write_text('noun = "photo"')
    with Server(SITE, tmp_path, workers=1) as server:
        tab.url = server.url
        tab.open(f"/practice/?board={ABOUT_TO_WIN}&edition=pets")
        tab.play("L")
        tab.finish_animations()
        expect(tab.message.get_by_role("heading")).to_have_text("Koi")
        for screen in SCREENS[:4]:
            assert not faults(tab, [screen])
            photograph = tab.message.get_by_role("img")
            expect(photograph).to_be_in_viewport(ratio=1)
            assert photograph.evaluate("(face) => face.offsetWidth") > 200

        expect(tab.page.get_by_role("navigation", name="Editions")).to_have_count(0)
        tab.page.locator("footer").get_by_role("link", name="<b>Our school").click()
        expect(tab.page.get_by_role("heading", name="Settings")).to_be_visible()
