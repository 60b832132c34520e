"""A page's elements and words, read without a browser."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.response = response
        self.html = response.content.decode()
        self.elements = []
        self._pieces = []
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.cdata_elem is None:
            self._pieces.append(data)

    @property
    def text(self):
        """What a reader meets, without scripts, and with single spaces."""
        return " ".join("".join(self._pieces).split())

    def find(self, tag=None, **wanted):
        """The attributes of each matching element."""
        return [
            attributes
            for name, attributes in self.elements
            if tag in (None, name) and wanted.items() <= attributes.items()
        ]

    def values(self, attribute):
        return [found[attribute] for found in self.find() if attribute in found]
