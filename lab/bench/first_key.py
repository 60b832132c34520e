"""A first visit and a return, at a phone's size, over links that Chromium slows down."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from lab.bench.figure import Figure
from tests.support.browser import launch_chromium
from tests.support.server import Server

VISITS = 7
TIMES = """async () => ({
  key: await firstKey,
  board: performance.getEntriesByName("first-contentful-paint")[0].startTime,
  pictures: performance.getEntriesByType("resource")
    .find(({ name }) => /cupcakes\\.\\w+\\.svg/.test(name)).responseEnd,
})"""
WHAT = {
    "board": "The board shows",
    "key": "The first key shows its move",
    "pictures": "The cupcakes' pictures have come",
    "return": "On a return visit, the first key shows its move",
}


class Link(NamedTuple):
    lag_ms: int
    kbit: int
    # When the original 2048 first answers a key on this link. It is not fetched and timed here.
    originals_key_ms: int


TARGETS_MS = {
    Link(150, 1600, 685): {"board": 500, "key": 550, "pictures": 650},
    Link(400, 400, 1663): {"board": 900, "key": 1330, "pictures": 1670, "return": 850},
}


def visit(context, url, link):
    with context.new_page() as page:
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        speeds = dict.fromkeys(["downloadThroughput", "uploadThroughput"], link.kbit * 125)
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": link.lag_ms, **speeds}
        )
        page.goto(url)
        times = page.evaluate(TIMES)
        page.wait_for_selector("#game:not([data-busy])")
        return times


def visit_twice(browser, url, link):
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        return visit(context, url, link) | {"return": visit(context, url, link)["key"]}


def figures():
    with Server() as server, launch_chromium(shell_will_do=True) as browser:
        visits = {
            link: [visit_twice(browser, server.url, link) for _ in range(VISITS)]
            for link in TARGETS_MS
        }
    for link, targets in TARGETS_MS.items():
        for what, most in targets.items():
            time = median(one[what] for one in visits[link])
            yield Figure(
                f"{WHAT[what]}, at {link.lag_ms} ms and {link.kbit} kbit/s, median of {VISITS}",
                f"{time:.0f} ms",
                f"{link.originals_key_ms} ms for the original" if what == "key" else "",
                f"at most {most} ms",
                time <= most,
            )
