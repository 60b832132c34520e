"""How play feels in Chromium, with lag added through the DevTools protocol."""

import contextlib
import itertools
import random
import statistics
import time
from urllib.parse import parse_qs

from tests.benchmarks.figure import Figure
from tests.support import ROOT
from tests.support.browser import launch_chromium
from tests.support.player import useful_move
from tests.support.server import Server

FRAME_MS = 1000 / 60
BURSTS = 7
KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
WATCH = (ROOT / "tests/support/watch_motion.js").read_text()
# Room enough that a hundred random moves can't end the game.
ROOMY = "2,0,0,4,0/0,8,0,0,0/0,0,16,0,2/4,0,0,0,0/0,0,32,0,0"
ONE_TRAVELLER = "0,0,0,64/0,0,0,0/0,0,0,0/0,0,0,0"
CUT_TO_THE_RESULT = "Element.prototype.animate = () => ({ set onfinish(end) { end() } })"


@contextlib.contextmanager
def practice(browser, server, position, lag):
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        page.goto(f"{server.url}/practice/?board={position}", wait_until="networkidle")
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": lag, **speeds}
        )
        page.evaluate(WATCH)
        yield page


def type_keys(page, count, per_second, lag):
    letters = "".join(random.Random(count).choices("UDLR", k=count))
    start = time.monotonic()
    for number, letter in enumerate(letters):
        time.sleep(max(0, start + number / per_second - time.monotonic()))
        page.keyboard.press(KEYS[letter])
    page.wait_for_timeout(3 * lag + 600)
    return letters


def first_motion(opened, lag):
    chance = random.Random(lag)
    with opened(ROOMY, lag) as page:
        for _ in range(40):
            page.keyboard.press(KEYS[useful_move(page.get_attribute(".board", "data-board"))])
            page.wait_for_timeout(lag + 330 + chance.uniform(0, FRAME_MS))
        return statistics.median(page.evaluate("seen.firstMotions"))


def burst(opened, lag):
    """If a hundred keys all arrived in order, the time to settle, and that of a round trip."""
    with opened(ROOMY, lag) as page:
        requests = []
        # Playwright sets an attribute on its handler, which a list's own method refuses.
        page.on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108
        typed = type_keys(page, 100, 15, lag)
        sent = "".join(parse_qs(request.post_data)["moves"][0] for request in requests)
        trip = statistics.median(request.timing["responseEnd"] for request in requests)
        settled = page.evaluate("seen.swaps.at(-1).time - seen.keys.at(-1)")
    return sent == typed, settled, trip


def hundred_keys(opened, lag):
    # Where in a round trip the last key falls is luck, so one run says little.
    in_order, settled, trip = zip(*(burst(opened, lag) for _ in range(BURSTS)), strict=True)
    trips = sorted(wait / length for wait, length in zip(settled, trip, strict=True))
    return Figure(
        f"100 keys at 15 a second with {lag} ms of lag, {BURSTS} times",
        f"all arrived in order {sum(in_order)} times; settled in {trips[0]:.2f} to {trips[-1]:.2f} "
        f"trips, median {statistics.median(trips):.2f}",
        f"{statistics.median(trip):.0f} ms a round trip",
        "all, in order, within two round trips",
        all(in_order) and trips[-1] <= 2,
    )


def jumps(opened, per_second, lag, script="0"):
    with opened(ROOMY, lag) as page:
        page.evaluate(f"() => {{ {script} }}")
        type_keys(page, 40, per_second, lag)
        swaps = page.evaluate("seen.swaps")
    return sum(swap["jump"] > 1 for swap in swaps), len(swaps)


def single_move(opened, lag):
    with opened(ONE_TRAVELLER, lag) as page:
        page.keyboard.press(KEYS["L"])
        page.wait_for_timeout(lag + 600)
        frames = page.evaluate("seen.frames")
    shown = [[face for face in frame if face["name"].endswith(" 64")] for frame in frames]
    flickers = sum(len(faces) != 1 for faces in shown)
    steps = [a[0]["x"] - b[0]["x"] for a, b in itertools.pairwise(filter(None, shown))]
    slides = [list(run) for moved, run in itertools.groupby(steps, lambda s: abs(s) > 0.1) if moved]
    longest = max(steps) / sum(steps)
    return Figure(
        f"One move with {lag} ms of lag, frame by frame",
        f"{len(slides)} slide over {len(slides[0])} frames, the longest step {longest:.0%} of the "
        f"way, {flickers} flickers",
        "",
        "one slide, forwards, in steps, with no flicker",
        len(slides) == 1 and min(steps) > -0.1 and longest < 0.6 and not flickers,
    )


def figures():
    with Server() as server, launch_chromium() as browser:

        def opened(position, lag):
            return practice(browser, server, position, lag)

        near, far = first_motion(opened, 0), first_motion(opened, 150)
        yield Figure(
            "Key to first motion with 150 ms of lag, median of 40",
            f"{far:.0f} ms",
            f"{near:.0f} ms with no lag",
            "within one frame of that, and at most two frames",
            far <= min(near + FRAME_MS, 2 * FRAME_MS),
        )
        yield from (single_move(opened, lag) for lag in (0, 150))
        yield from (hundred_keys(opened, lag) for lag in (150, 400))
        for lag, per_second in itertools.product((0, 150), (5, 8, 15)):
            jumped, swaps = jumps(opened, per_second, lag)
            cut, cut_swaps = jumps(opened, per_second, lag, CUT_TO_THE_RESULT)
            yield Figure(
                f"Swaps on which a tile jumps, at {per_second} keys a second, {lag} ms of lag",
                f"{jumped} of {swaps}",
                f"{cut} of {cut_swaps} with gliding switched off",
                "none",
                not jumped,
            )
