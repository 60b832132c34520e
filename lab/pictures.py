"""Remakes the pictures that are made from the artwork: app icons and share images.

Run it as `make pictures` after changing a cupcake or adding an edition.
"""

import io
import shutil
import tempfile
from pathlib import Path

from django.conf import settings
from django.template import Context, Engine
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from game.editions.built_in import BUILT_IN, CLASSIC
from game.editions.edition import Edition

ROOT = Path(__file__).parent.parent
STATIC = ROOT / "static"
# Name, size, and how much of the picture the cupcake fills. A mask may cut off the outer fifth.
ICONS = (
    ("icon-192", 192, 92),
    ("icon-512", 512, 92),
    ("maskable-512", 512, 68),
    ("apple-touch", 180, 86),
)


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        camera = Camera(browser.new_page(), Path(scratch, "picture.html"))
        for edition in BUILT_IN.values():
            for name, size, fill in ICONS:
                camera.shoot(f"editions/{edition.key}/{name}.png", (size, size), edition, fill)
            camera.shoot(edition.share_image, (1200, 630), edition)


class Camera:
    def __init__(self, page: Page, scratch_file: Path) -> None:
        self._page, self._scratch_file = page, scratch_file
        engine = Engine(dirs=[str(ROOT / "lab"), str(ROOT / "templates")])
        self._template = engine.get_template("picture.html")

    def shoot(self, name: str, size: tuple[int, int], edition: Edition, fill: int = 0) -> None:
        # Classic's prize would be taken for the Christmas edition's.
        emblem = edition.tile(4) if edition is CLASSIC else edition.prize
        context = {"static": STATIC.as_uri(), "edition": edition, "emblem": emblem, "fill": fill}
        self._scratch_file.write_text(self._template.render(Context(context)))
        self._page.set_viewport_size({"width": size[0], "height": size[1]})
        self._page.goto(self._scratch_file.as_uri(), wait_until="networkidle")
        picture = Image.open(io.BytesIO(self._page.screenshot())).convert("RGB")
        (STATIC / name).parent.mkdir(exist_ok=True)
        # A palette makes the file a third of the size.
        small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
        small.save(STATIC / name, optimize=True)
        print(name)


if __name__ == "__main__":
    settings.configure(USE_I18N=False)
    main()
