import pytest
from playwright.sync_api import expect

from tests.support.checkers import SCREENS, ZOOMED, faults, violations

GUIDES = ["/how-to-play/", "/tips/", "/cupcakes/", "/about/", "/practice/"]
WHITE = "rgb(255, 255, 255)"
BROKEN_WORDS = r"""() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [range, broken] = [document.createRange(), []];
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest("code")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{6,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}"""


@pytest.mark.parametrize("path", GUIDES)
def test_a_guide_is_accessible_fits_a_narrow_screen_and_sets_no_cookie(tab, path):
    tab.open(path)
    assert not violations(tab) + faults(tab, [SCREENS[0], ZOOMED[-1]])
    assert not tab.page.context.cookies()


@pytest.fixture
def large_font(tab):
    tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    yield
    tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


@pytest.mark.usefixtures("large_font")
def test_the_guides_fit_with_the_font_at_200_percent_and_break_no_word(tab):
    found = {}
    for path in GUIDES:
        tab.open(path)
        found[path] = faults(tab, [SCREENS[2], SCREENS[1]]) + tab.page.evaluate(BROKEN_WORDS)
    assert not {path: set(some) for path, some in found.items() if some}


def test_on_paper_a_dark_guide_is_white_and_its_arrows_need_no_background(tab):
    tab.open("/how-to-play/")
    tab.page.emulate_media(media="print", color_scheme="dark")
    try:
        for part in (".card", ".example"):
            expect(tab.page.locator(part).first).to_have_css("background-color", WHITE)
        expect(tab.page.locator(".way").first).not_to_have_css("color", WHITE)
    finally:
        tab.page.emulate_media(media="null")


def test_the_guides_fit_a_phone_zoomed_to_200_percent(tab):
    found = {}
    for path in GUIDES:
        tab.open(path)
        found[path] = faults(tab, ZOOMED[:1]) + tab.page.evaluate(BROKEN_WORDS)
    assert not {path: set(some) for path, some in found.items() if some}
