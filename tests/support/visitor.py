"""A player who uses Django's test client, with CSRF checks on."""

import html
import re
from urllib.parse import urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils.html import strip_tags

from tests.support.page import Page
from tests.support.player import TOKEN, useful_move
from tests.support.saves import COOKIE, signed

# Not a selector in the page's styles.
DATA = re.compile(r'(?<!\[)\bdata-([a-z-]+)="([^"]*)"')
HIDDEN = re.compile(r'<input type="hidden" form="controls" name="(\w+)" value="([^"]*)"')
OFFER = re.compile(r'name="offer"\s+value="([^"]+)"')
HTMX = {"HX-Request": "true"}


def page_text(response):
    return " ".join(html.unescape(strip_tags(response.text)).split())


class Visitor:
    def __init__(self, address="/", session=None, cookie=None):
        self.client = Client(enforce_csrf_checks=True)
        if session is not None or cookie is not None:
            self.client.cookies[COOKIE] = signed(session) if cookie is None else cookie
        self.open(address)

    @property
    def cookie(self):
        return self.client.cookies[COOKIE].value if COOKIE in self.client.cookies else None

    @property
    def text(self):
        return page_text(self.response)

    @property
    def shows_numbers(self):
        return "data-numbers" in Page(self.response).find(**{"class": "board"})[0]

    def __getattr__(self, name):
        """`board`, `score`, `status` and the like, as the last reply gave them."""
        value = self.state[name]
        return int(value) if value.isdigit() else value

    def open(self, address, headers=None):
        self.address = urlsplit(address).path
        return self._read(self.client.get(address, headers=headers))

    def post(self, path, htmx=True, **fields):
        sent = {"csrfmiddlewaretoken": self.token, **fields}
        sent = {name: value for name, value in sent.items() if value is not None}
        return self.client.post(path, sent, headers=HTMX if htmx else {})

    def send(self, action, htmx=True, **fields):
        """Posts the page's hidden fields too. A field given as None is left out."""
        return self.post(f"{self.address}{action}/", htmx, **self.hidden | fields)

    def act(self, action, **fields):
        """As the page's script does."""
        response = self.send(action, **fields)
        assert response.status_code == 200, response.text
        return self._read(response)

    def submit(self, action, **fields):
        """As a browser without JavaScript does."""
        response = self.send(action, htmx=False, **fields)
        assert response.status_code == 302, response.text
        return self.open(response.url)

    def move(self, moves=None, **fields):
        return self.act("move", moves=moves or useful_move(self.board), **fields)

    def hint(self):
        return self._read(self.client.get(f"{self.address}hint/", self.hidden, headers=HTMX))

    def download(self):
        response = self.client.get("/bakery/download/")
        assert response["Content-Disposition"].startswith("attachment")
        return response.text

    def upload(self, content):
        content = content.encode() if isinstance(content, str) else content
        return self.post("/bakery/restore/", False, file=SimpleUploadedFile("<b>.json", content))

    def accept(self, question, **fields):
        return self.post("/bakery/restore/", False, offer=OFFER.search(question.text)[1], **fields)

    def restore(self, content, **fields):
        assert self.accept(self.upload(content), **fields).status_code == 302
        return self

    def _read(self, response):
        self.response = response
        self.state = {name: html.unescape(value) for name, value in DATA.findall(response.text)}
        self.hidden = dict(HIDDEN.findall(response.text))
        if token := TOKEN.search(response.text):
            self.token = token[1]
        return self
