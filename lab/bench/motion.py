"""How play feels in Chromium, with lag added through the DevTools protocol."""

import contextlib
import random
import statistics
import time
from typing import NamedTuple

from game.domain.board import legal_directions
from game.domain.game import Status, Win, play
from lab.bench.figure import Figure
from tests.support import ROOT
from tests.support.browser import launch_chromium
from tests.support.saves import COOKIE, game_at, session_with, signed
from tests.support.server import Server

FRAME_MS = 1000 / 60
KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
WATCH = (ROOT / "tests/support/watch_motion.js").read_text()
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
POSITIONS = {
    4: "0,0,0,0/0,0,2,0/4,8,2,0/128,64,32,16",
    6: "0,0,0,0,0,0/0,0,0,0,2,0/0,0,0,0,0,0/2,0,4,0,0,0/8,4,2,16,0,0/512,256,128,64,32,16",
}
KEY_COUNT = 150
# The spread of the gaps between keys: two in three lie within a third or so of their median.
UNEVENNESS = 0.35
# Keys a second, lag, board size, and the share that must be on time.
RUNS = [(6, 150, 4, 0.98), (3, 400, 4, 0.98), (8, 150, 4, 0), (4, 400, 4, 0), (6, 150, 6, 0)]


class Run(NamedTuple):
    delays: list[float]
    frames: int
    replies: int
    jumps: list[int]


@contextlib.contextmanager
def opened(browser, server, size, lag, effects=True):
    with browser.new_context(**PHONE) as context:
        cookie = signed(session_with(POSITIONS[size], win=Win.PAST))
        cookies = {COOKIE: cookie, "cupcakes_sound": "1", "cupcakes_vibration": "1"}
        context.add_cookies(
            [{"name": n, "value": v, "url": server.url} for n, v in cookies.items()]
        )
        page = context.new_page()
        page.goto(server.url, wait_until="networkidle")
        page.devtools = context.new_cdp_session(page)
        page.devtools.send("Network.enable")
        page.devtools.send(
            "Network.setBlockedURLs", {"urls": [] if effects else ["*/celebration.*"]}
        )
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        page.devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": lag, **speeds}
        )
        page.evaluate(WATCH)
        yield page


def script(size, count):
    """Keys that each change the board and don't end the game, with the board after each."""
    chance = random.Random(size)
    while True:
        game, steps = game_at(POSITIONS[size], win=Win.PAST), []
        while game.status is Status.PLAYING and len(steps) <= count:
            options = {way: play(game, [way]).game for way in legal_directions(game.board)}
            way = max(options, key=lambda one: options[one].board.cells.count(0) + chance.random())
            game = options[way]
            steps.append((way, ",".join(map(str, game.board.cells))))
        if len(steps) > count:
            return steps[:count]


def play_on(page, size, per_second, count=KEY_COUNT):
    """Presses each key at its time, whatever the page has done about the one before."""
    chance, steps, due = random.Random(per_second), script(size, count), time.monotonic()
    for way, _ in steps:
        due += chance.lognormvariate(-(UNEVENNESS**2) / 2, UNEVENNESS) / per_second
        time.sleep(max(0, due - time.monotonic()))
        page.keyboard.press(KEYS[way])
    page.wait_for_selector("#game:not([data-busy])")
    page.wait_for_timeout(100)
    seen = page.evaluate("seen")
    place = {squares: number for number, (_, squares) in enumerate(steps)}
    boards = [(place[board["squares"]], board["time"]) for board in seen["boards"]]
    assert boards == sorted(boards), "a board was taken back"
    # Two keys within one frame share the second one's board.
    delays = [
        next(shown for number, shown in boards if number >= key) - pressed
        for key, pressed in enumerate(seen["keys"])
    ]
    return Run(delays, seen["frames"], seen["replies"], seen["jumps"])


def frames_with_effects(browser, server):
    """Alternates on and off, so that a change in the machine's load affects both."""
    frames = {True: 0, False: 0}
    for effects in (True, False, False, True):
        with opened(browser, server, 4, 150, effects) as page:
            page.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            start, before = time.monotonic(), page.evaluate("seen.frames")
            drawn = play_on(page, 4, 6, 100).frames - before
            frames[effects] += drawn / (time.monotonic() - start) / 2
    share = frames[True] / frames[False]
    return Figure(
        "Frames a second with sprinkles and sound, on a processor slowed four times",
        f"{frames[True]:.1f}, {share:.0%}",
        f"{frames[False]:.1f} without them",
        "at least 90%",
        share >= 0.9,
    )


def figures():
    with Server() as server, launch_chromium() as browser:

        def run(per_second, lag, size, setup="0", count=KEY_COUNT):
            with opened(browser, server, size, lag) as page:
                page.evaluate(setup)
                return play_on(page, size, per_second, count)

        near = statistics.median(run(6, 0, 4).delays)
        yield Figure(
            f"Key to its board at 6 keys a second with no lag, median of {KEY_COUNT}",
            f"{near:.0f} ms",
            "",
            "at most two frames",
            near <= 2 * FRAME_MS,
        )
        for per_second, lag, size, least in RUNS:
            delays = run(per_second, lag, size).delays
            on_time = sum(delay <= near + 2 * FRAME_MS for delay in delays) / len(delays)
            yield Figure(
                f"At {per_second} a second with {lag} ms of lag, on {size}×{size}",
                f"median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms, "
                f"{on_time:.1%} within two frames of the baseline",
                f"{near:.0f} ms with no lag",
                f"at least {least:.0%}" if least else "none",
                on_time >= least,
            )
        # Apart from the timed runs, since measuring every tile costs time.
        runs = [
            run(pace, lag, 4, "watchReplies()", 60) for pace, lag in ((8, 0), (8, 150), (8, 400))
        ]
        jumped, replies = sum(len(one.jumps) for one in runs), sum(one.replies for one in runs)
        yield Figure(
            "Replies on which a tile jumps or is replaced, at 8 a second with 0, 150 and 400 ms",
            f"{jumped} of {replies}",
            "",
            "none",
            replies and not jumped,
        )
        yield frames_with_effects(browser, server)
