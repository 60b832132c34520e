"""What each language adds to a first visit and to a move."""

import io

from django.conf import settings

from lab.bench import requests
from lab.bench.figure import Figure, cost_ratio
from lab.bench.weight import visit
from tests.support.browser import launch_chromium
from tests.support.server import Server

CODES = [code for code, _ in settings.LANGUAGES]


def rounds():
    """The same move in every language."""
    for kinds in requests.rounds(range(2)):
        move = kinds[2]
        body = move["wsgi.input"].getvalue()
        yield {
            code: move | {"HTTP_ACCEPT_LANGUAGE": code, "wsgi.input": io.BytesIO(body)}
            for code in CODES
        }


def first_visits():
    with Server() as server, launch_chromium() as browser:
        pages = {code: browser.new_context(locale=code).new_page() for code in CODES}
        return {code: visit(page, server.url) for code, page in pages.items()}


def figures():
    visits = first_visits()
    sizes = {code: sum(responses) for code, responses in visits.items()}
    measured = ", ".join(f"{code} {size / 1000:.1f}" for code, size in sizes.items())
    yield Figure("First visit, in kB", measured, "", "under 74", max(sizes.values()) < 74_000)
    most = max(map(len, visits.values()))
    yield Figure(
        "Its responses, in the language with most", str(most), "", "at most 16", most <= 16
    )
    cost = requests.median_costs(rounds())
    slowest = max(CODES[1:], key=cost.get)
    what = f"A move in the slowest language ({slowest})"
    yield cost_ratio(what, cost[slowest], cost["en"], "a move in English", 1.1)
