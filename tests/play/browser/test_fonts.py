"""Which fonts Chromium really draws a heading with."""

import pytest

LETTERS = {
    "en": "".join(map(chr, range(32, 127))) + "·×’“”…",
    "es": "¿¡áéíóúüñÁÉÍÓÚÜÑºª«»",
    "pt-br": "àâãçêôõÀÂÃÇÊÔÕ",
    "fr": "àâæçèéêëîïôœùûüÿÀÂÆÇÈÉÊËÎÏÔŒÙÛÜŸ\u00a0\u202f’\u2011",
    "de": "äöüßÄÖÜ„“\u201a\u2018\u2013",
    "tr": "çğ\u0131öşüâîûÇĞİÖŞÜ",
}
WORDS = {"ru": "«Капкейк-2048»", "ja": "2048点…", "zh-hans": "“2048”分", "ar": "كعكة 2048!"}
SET_HEADING = """async ([language, text]) => {
  document.documentElement.lang = language;
  Object.assign(document.querySelector("h1"), {textContent: text}).getBoundingClientRect();
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}"""
FONT_FILES = "performance.getEntries().filter(({name}) => name.endsWith('.woff2')).length"


def uses_our_font(tab, language, text):
    """True for each font that is ours, and False for each of the system's."""
    tab.page.evaluate(SET_HEADING, [language, text])
    root = tab.devtools.send("DOM.getDocument")["root"]["nodeId"]
    heading = tab.devtools.send("DOM.querySelector", {"nodeId": root, "selector": "h1"})
    tab.devtools.send("CSS.enable")
    fonts = tab.devtools.send("CSS.getPlatformFontsForNode", heading)["fonts"]
    tab.devtools.send("CSS.disable")
    return {font["isCustomFont"] for font in fonts}


def test_the_display_font_has_every_letter_or_else_takes_no_part_in_a_word(tab):
    tab.open("/display/")
    for language, letters in LETTERS.items():
        assert uses_our_font(tab, language, f"a{letters}z") == {True}, language
    for language, words in WORDS.items():
        assert uses_our_font(tab, language, words) == {False}, language


@pytest.mark.parametrize("path", ["/", "/2048/"])
def test_an_english_game_loads_no_accents(chromium, server, path):
    with chromium.new_page() as first_visit:
        first_visit.goto(server.url + path)
        first_visit.evaluate("document.fonts.ready")
        assert first_visit.evaluate(FONT_FILES) == 1
