"""Bytes as sent, by Chromium's own count."""

from tests.benchmarks.figure import Figure
from tests.support.browser import launch_chromium
from tests.support.player import Player
from tests.support.server import Server


def visit(page, url):
    """The size of each response that came over the network, headers included."""
    sizes = []
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(url, wait_until="networkidle")
    page.close()
    return [size for size in sizes if size]


def figures():
    with Server() as server, launch_chromium() as browser:
        context = browser.new_context()
        first, second = (visit(context.new_page(), server.url) for _ in range(2))
        with Player(server.url) as player:
            player.open()
            replies = sorted(len(player.step().body) for _ in range(1000))
    yield Figure(
        "First visit to /",
        f"{sum(first) / 1000:.1f} kB in {len(first)} responses",
        "",
        "at most 64 kB",
        sum(first) <= 64_000,
    )
    yield Figure(
        "Second visit",
        f"{sum(second) / 1000:.1f} kB in {len(second)}",
        "",
        "only the HTML",
        len(second) == 1,
    )
    yield Figure(
        "The body of a move's reply, over 1,000",
        f"median {replies[500]} bytes, 99th percentile {replies[989]}, most {replies[-1]}",
        "",
        "at most 1,200",
        replies[-1] <= 1200,
    )
