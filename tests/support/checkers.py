"""Two lists of what is wrong with a page: axe's, and one about its layout."""

import contextlib
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

EVERY_RULE = {"rules": {"target-size": {"enabled": True}}}
# The scheme and the edition change only colours, and a run with every rule is slow.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
RUN = """async ([part, options]) => {
  const thrift = {resultTypes: ["violations"], preload: false};
  const {violations} = await axe.run(part, {...options, ...thrift});
  return violations.flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}`));
}"""

MEASURE = Path(__file__).with_name("measure.js").read_text()
SCREENS = [(320, 568), (390, 844), (667, 375), (1366, 768), (568, 280)]
# Zooming to 200% halves a screen. There the game may need scrolling down, but never sideways.
ZOOMED = [(195, 422), (333, 187), (683, 384)]
NARROW = [SCREENS[0], ZOOMED[0]]


def violations(tab, part="html", rules=EVERY_RULE):
    if not tab.page.evaluate("'axe' in window"):
        tab.devtools.send("Runtime.evaluate", {"expression": AXE_SCRIPT})
    found = []
    for scheme, options in (("light", rules), ("dark", COLOUR_RULES)):
        tab.page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}, {fault}" for fault in tab.page.evaluate(RUN, [part, options])]
    return found


def faults(tab, screens=(*SCREENS, *ZOOMED)):
    found = []
    for screen in screens:
        tab.resize(*screen)
        found += [(screen, fault) for fault in tab.page.evaluate(MEASURE, screen in SCREENS)]
    return found


@contextlib.contextmanager
def large_text(tab):
    """The browser's font size at 200%."""
    tab.devtools.send("Page.enable")
    tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    try:
        yield
    finally:
        tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


def large_text_faults(tab):
    """A page may be long, but nothing spills or is cut."""
    with large_text(tab):
        return faults(tab, [(391, 844), (1367, 768)])
