"""A player who speaks real HTTP, on one kept-alive connection and with a cookie jar."""

import gzip
import http.client
import http.cookiejar
import itertools
import re
import urllib.request
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

STATE = re.compile(r'\bdata-(board|score|best|turn|status)="([^"]*)"')
TOKEN = re.compile(r'name="csrfmiddlewaretoken"\s+value="([^"]+)"')


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        is_packed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


class Player:
    """Plays the game at `url`, which has no trailing slash. `tls` is an SSL context."""

    def __init__(self, url, tls=None):
        self.cookies = http.cookiejar.CookieJar()
        self.state = {}
        self.token = ""
        self._tls = tls
        self._connection = None
        self.go_to(url)

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.hang_up()

    @property
    def turn(self):
        return int(self.state["turn"])

    @property
    def board(self):
        return self.state["board"]

    def go_to(self, url):
        """Carries on at another address, with the same cookies."""
        self.hang_up()
        self.url = url
        parts = urlsplit(url)
        self._origin = f"{parts.scheme}://{parts.netloc}"
        if parts.scheme == "https":
            connection = http.client.HTTPSConnection(parts.netloc, timeout=60, context=self._tls)
        else:
            connection = http.client.HTTPConnection(parts.netloc, timeout=60)
        self._connection = connection

    def hang_up(self):
        """The next request opens a new connection."""
        if self._connection:
            self._connection.close()

    def request(self, method, path, body=None, headers=None):
        request = urllib.request.Request(self.url + path)
        self.cookies.add_cookie_header(request)
        sent = {"Accept-Encoding": "gzip", **dict(request.header_items()), **(headers or {})}
        try:
            self._connection.request(method, request.selector, body, sent)
            response = self._connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        except (OSError, http.client.HTTPException):
            self.hang_up()
            raise
        self.cookies.extract_cookies(response, request)
        return reply

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, **fields):
        """Posts as the page's script does, whatever the answer."""
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "HX-Request": "true",
            "Origin": self._origin,
        }
        body = urlencode({"csrfmiddlewaretoken": self.token, **fields}).encode()
        return self.request("POST", path, body, headers)

    def open(self):
        """Loads the page, and presses Start if the game waits for that."""
        reply = self._read(self.get("/"))
        self.token = TOKEN.search(reply.text)[1]
        if self.state["status"] == "ready":
            self.act("new")
        return reply

    def act(self, action, **fields):
        return self._read(self.post(f"/{action}/", turn=self.turn, **fields))

    def move(self, moves):
        return self.act("move", moves=moves)

    def step(self):
        """Does one thing that is sure to raise the turn by one, whatever the state of the game."""
        match self.state["status"]:
            case "over":
                return self.act("new")
            case "won":
                return self.act("keep-going")
            case _:
                return self.move(useful_move(self.board))

    def _read(self, reply):
        assert reply.status == 200, f"{reply.status}: {reply.text[:500]}"
        self.state = dict(STATE.findall(reply.text))
        return reply


def useful_move(board):
    """A letter whose move changes the board, which is given in its text form."""
    rows = [[int(value) for value in row.split(",")] for row in board.split("/")]
    columns = list(zip(*rows, strict=True))
    for letter, lines, way in (("L", rows, 1), ("D", columns, -1), ("R", rows, -1)):
        pairs = (pair for line in lines for pair in itertools.pairwise(line[::way]))
        if any(behind and ahead in (0, behind) for ahead, behind in pairs):
            return letter
    return "U"


def static_paths(page):
    return set(re.findall(r'(?:href=|src=|url\()"((?:/[\w-]+)*/static/[^"#]+)', page.text))
