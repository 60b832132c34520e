"""All that a player can read or hear in some markup."""

from html.parser import HTMLParser

SPOKEN = {"alt", "aria-label", "aria-roledescription", "aria-valuetext", "placeholder", "title"}
DESCRIPTIONS = {"description", "og:title", "og:description"}


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []
        self._foreign = None

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag != "html" and ("lang" in attributes or attributes.get("translate") == "no"):
            self._foreign = tag
        self.texts += [value for name, value in attrs if name in SPOKEN and value]
        if tag == "meta" and DESCRIPTIONS & set(attributes.values()):
            self.texts.append(attributes["content"])

    def handle_endtag(self, tag):
        if tag == self._foreign:
            self._foreign = None

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style") and not self._foreign:
            self.texts.append(data)


def words_in(markup):
    """Leaves out what says that it is in another language, or is not to be translated."""
    reader = _Reader()
    reader.feed(markup)
    reader.close()
    return [" ".join(text.split()) for text in reader.texts if text.strip()]
