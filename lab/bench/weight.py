"""Bytes as sent, by Chromium's own count."""

from lab.bench.figure import Figure
from tests.support.browser import launch_chromium
from tests.support.player import Player, useful_move
from tests.support.server import Server

# 6.3 kB, and for its inline styles what a link of 400 kbit/s carries in 200 ms.
LARGEST_PAGE = 16_300
# In bytes, by board size and depth. On 4×4 the largest is game over, with the coach's offer.
LARGEST_REPLY = {(4, 0): 1400, (4, 2): 1400, (6, 2): 1600, (4, 4): 4000, (5, 4): 4000, (6, 4): 4000}


def visit(page, url):
    """The size of each response that came over the network, headers included."""
    sizes = []
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(url, wait_until="networkidle")
    page.close()
    return [size for size in sizes if size]


def reply_sizes(server, size, depth):
    """Over 1,000 moves, through game after game."""
    sizes = []
    with Player(server.url) as player:
        player.open()
        player.act("new", size=size)
        while len(sizes) < 1000:
            if player.state["status"] == "playing":
                reply = player.act("move", moves=useful_move(player.board), ahead=depth, part=1)
                sizes.append(len(reply.body))
            else:
                player.step()
    return sorted(sizes)


def figures():
    with Server() as server, launch_chromium() as browser:
        context = browser.new_context()
        first, second = (visit(context.new_page(), server.url) for _ in range(2))
        replies = {case: reply_sizes(server, *case) for case in LARGEST_REPLY}
    yield Figure(
        "First visit to /",
        f"{sum(first) / 1000:.1f} kB in {len(first)} responses",
        "",
        "under 66 kB, in at most 16",
        sum(first) < 66_000 and len(first) <= 16,
    )
    yield Figure(
        "Second visit",
        f"{sum(second) / 1000:.1f} kB in {len(second)}",
        "",
        f"only the HTML, of at most {LARGEST_PAGE / 1000} kB",
        len(second) == 1 and sum(second) <= LARGEST_PAGE,
    )
    for (size, depth), most in LARGEST_REPLY.items():
        sizes = replies[size, depth]
        yield Figure(
            f"The body of a move's reply on {size}×{size}, looking {depth} ahead, over 1,000",
            f"median {sizes[500]} bytes, most {sizes[-1]}",
            "",
            f"at most {most}",
            sizes[-1] <= most,
        )
