"""A first visit with an empty cache, at a phone's size, over links that Chromium slows down."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from lab.bench.figure import Figure
from tests.support.browser import launch_chromium
from tests.support.server import Server

VISITS = 7
LONGEST_GAP_MS = 200
TIMES = """async () => ({
  key: await firstKey,
  board: performance.getEntriesByName("first-contentful-paint")[0].startTime,
  pictures: performance.getEntriesByType("resource")
    .find(({ name }) => /cupcakes\\.\\w+\\.svg/.test(name)).responseEnd,
})"""


class Link(NamedTuple):
    lag_ms: int
    kbit: int
    # When the original 2048 first answers a key on this link. It is not fetched and timed here.
    originals_key_ms: int
    # The targets.
    board_ms: int
    key_ms: int
    pictures_ms: int


LINKS = (Link(150, 1600, 698, 800), Link(400, 400, 1690, 1900))


def visit(browser, url, link):
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        speeds = dict.fromkeys(["downloadThroughput", "uploadThroughput"], link.kbit * 125)
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": link.lag_ms, **speeds}
        )
        page.goto(url)
        return page.evaluate(TIMES)


def figures():
    with Server() as server, launch_chromium(shell_will_do=True) as browser:
        visits = {link: [visit(browser, server.url, link) for _ in range(VISITS)] for link in LINKS}
    for link, times in visits.items():
        board, key, pictures = (
            median(one[what] for one in times) for what in ("board", "key", "pictures")
        )
        where = f"at {link.lag_ms} ms and {link.kbit} kbit/s, median of {VISITS}"
        yield Figure(
            f"The first key shows its move, {where}",
            f"{key:.0f} ms",
            f"{board:.0f} ms for the board",
            f"under {link.originals_key_ms} ms, and within {LONGEST_GAP_MS} ms of the board",
            key < link.originals_key_ms and key - board <= LONGEST_GAP_MS,
        )
        yield Figure(
            f"The cupcakes' pictures have come, {where}",
            f"{pictures:.0f} ms",
            "",
            f"at most {link.pictures_ms} ms",
            pictures <= link.pictures_ms,
        )
