"""Lighthouse's scores, with its default simulated phone."""

import json
import os
import statistics
import subprocess

from playwright.sync_api import sync_playwright

from lab.bench.figure import Figure
from tests.support.browser import find_chromium
from tests.support.server import Server

PAGES = ("/", "/2048/", "/how-to-play/", "/tips/", "/cupcakes/", "/about/")
LEAST = {"performance": 98, "accessibility": 100, "best-practices": 100, "seo": 100}
# One run's performance score strays by several points.
RUNS = 3
FLAGS = "--headless --disable-background-networking --disable-component-update"


def scores(url, chromium):
    # Chromium won't start as root with its sandbox on.
    flags = f"{FLAGS} --no-sandbox" if os.geteuid() == 0 else FLAGS
    command = ["lighthouse", url, "--quiet", "--output=json", "--no-enable-error-reporting"]
    report = subprocess.run(
        [*command, f"--chrome-flags={flags}"],
        env=os.environ | {"CHROME_PATH": chromium},
        stdout=subprocess.PIPE,
        check=True,
        timeout=180,
    )
    categories = json.loads(report.stdout)["categories"]
    return {name: round(100 * categories[name]["score"]) for name in LEAST}


def figures():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
    with Server() as server:
        for page in PAGES:
            runs = [scores(server.url + page, chromium) for _ in range(RUNS)]
            got = {name: statistics.median(run[name] for run in runs) for name in LEAST}
            yield Figure(
                f"Lighthouse on {page}, median of {RUNS}",
                ", ".join(f"{name} {score}" for name, score in got.items()),
                "",
                ", ".join(map(str, LEAST.values())),
                all(got[name] >= least for name, least in LEAST.items()),
            )
