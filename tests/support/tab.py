"""A browser tab, as a player uses it."""

import contextlib
from pathlib import Path

from playwright.sync_api import expect

from game.domain.board import Direction
from game.domain.game import play
from tests.support.saves import COOKIE, game_at, session_with, signed

PROBE = Path(__file__).with_name("probe.js")
PATIENCE_MS = 45_000
# Drawing every frame of every slide would cost more than all else that the tests do.
FAST_FORWARD = 50
PHONE = {"width": 320, "height": 568}
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
ADDRESSES = {
    "classic": "/",
    "christmas": "/christmas/",
    "halloween": "/halloween/",
    "2048": "/2048/",
}
ON_SCREEN = """[...document.querySelectorAll(".board [role=row]")].map((row) =>
  [...row.children].map((cell) => cell.querySelector(".tile")?.dataset.value ?? 0).join()
).join("/")"""
# What the browser and htmx log about a request that fails.
FAILED_REQUEST = ("Failed to load resource", "htmx:", "Response Status Error Code")

expect.set_options(timeout=PATIENCE_MS)


def after(position, moves, edition="classic"):
    """The board that these moves make of a planted position."""
    return str(play(game_at(position, edition), map(Direction, moves)).game.board)


def prepare(context):
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(path=PROBE)
    return context


class Tab:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.board = page.locator(".board")
        self.message = page.locator(".message")
        self.question = page.get_by_role("dialog")
        self.notice = page.locator("#notes .notice")
        self.trouble = page.locator("#notes .trouble")
        self.speech = page.locator("#speech")
        self.errors = []
        self.may_fail_requests = False
        self.devtools = page.context.new_cdp_session(page)
        self.animate_at(FAST_FORWARD)
        page.on("console", self._note_console)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _note_console(self, message):
        is_excused = self.may_fail_requests and message.text.startswith(FAILED_REQUEST)
        if message.type == "error" and not is_excused:
            self.errors.append(f"{message.text} ({message.location['url']})")

    def set_cookie(self, name, value):
        self.page.context.add_cookies([{"name": name, "value": value, "url": self.url}])

    @property
    def save(self):
        cookies = self.page.context.cookies()
        return next((cookie["value"] for cookie in cookies if cookie["name"] == COOKIE), None)

    def open(self, path="/"):
        self.page.goto(self.url + path)

    def open_at(self, position, edition="classic", **fields):
        self.set_cookie(COOKIE, signed(session_with(position, edition, **fields)))
        self.open(ADDRESSES[edition])

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def until(self, condition):
        self.page.evaluate(f"probe.until(() => {condition})")

    def settle(self):
        """Waits until the shim has nothing left to send or to show."""
        self.until("!document.querySelector('[data-busy]')")

    def finish_animations(self):
        self.page.evaluate("document.getAnimations().forEach((one) => one.finish())")

    @contextlib.contextmanager
    def animations_frozen(self):
        self.animate_at(0)
        try:
            yield
        finally:
            self.animate_at(FAST_FORWARD)

    def animate_at(self, rate):
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})

    def let_pass(self, seconds):
        """Runs the page's timers that would be due by then."""
        self.page.evaluate(f"probe.letPass({seconds * 1000})")

    def retry_to_the_end(self):
        """Skips the pauses between attempts, and no other wait."""
        self.until("!document.querySelector('[data-busy]') || probe.skipPauses()")

    def come_back(self):
        """A headless tab never loses the focus, so it has to be told that it is back."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        self.settle()

    @property
    def state(self):
        return self.page.evaluate("({...document.querySelector('.board').dataset})")

    @property
    def position(self):
        return self.state["board"]

    @property
    def screen(self):
        """The position that the tiles show, confirmed or not."""
        return self.page.evaluate(ON_SCREEN)

    @property
    def turn(self):
        return int(self.state["turn"])

    def press(self, keys):
        """U, D, L and R are arrow keys, and small letters are themselves."""
        for key in keys:
            self.page.keyboard.press(ARROWS.get(key, key))

    def play(self, keys):
        self.press(keys)
        self.settle()

    def button(self, name):
        """The one in the question or the message, if it is there too."""
        named = {"role": "button", "name": name}
        places = (self.question, self.message, self.page)
        buttons = [place.get_by_role(**named) for place in places]
        return next((button for button in buttons if button.count()), buttons[-1]).first

    def click(self, name):
        self.finish_animations()
        self.page.evaluate("document.querySelector('.between-taps') && probe.letPass(500)")
        self.button(name).click()
        self.settle()

    def submit(self, name):
        """Clicks a button that loads a page."""
        with self.page.expect_navigation():
            self.button(name).click()

    def choose_display(self, name):
        self.page.get_by_title("Settings").click()
        self.button(name).click()
        expect(self.button(name)).to_have_attribute("aria-pressed", "true")
        self.page.keyboard.press("Escape")

    def centre(self, target=None):
        box = (target or self.board).bounding_box()
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def drag(self, across, down, start=None, steps=2):
        x, y = start or self.centre()
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + across, y + down, steps=steps)
        self.page.mouse.up()
        self.settle()

    def touch(self, kind, *points, **details):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, **details}
        )

    def swipe(self, across, down, start=None, steps=4):
        x, y = start or self.centre()
        self.touch("touchStart", (x, y))
        for step in range(1, steps + 1):
            self.touch("touchMove", (x + across * step / steps, y + down * step / steps))
        self.touch("touchEnd")
        self.settle()
