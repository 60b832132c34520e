"""Folders of pictures, as a host would fill them."""

import io
import re

from PIL import Image

from tests.support import ROOT

NAMES = ["Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "Hen", "Ibis", "Jay", "Koi"]
ENDINGS = [".jpg", ".PNG", ".webp", ".gif", ".JPEG"]
MANUAL_TOML = re.search(r"```toml\n(.*?)```", (ROOT / "docs/editions.md").read_text(), re.DOTALL)[1]


def colour_of(place):
    return (place * 23, 250 - place * 23, 128)


def make_folder(folder):
    folder.mkdir(parents=True)
    for place, name in enumerate(NAMES):
        file = folder / f"{place + 1} {name}{ENDINGS[place % len(ENDINGS)]}"
        Image.new("RGB", (30 + place, 36), colour_of(place)).save(file)
    for litter in (".DS_Store", "Thumbs.db", "._1 Ant.jpg", "notes.txt"):
        (folder / litter).write_bytes(b"\0\1")
    return folder


def picture_of(edition, role):
    return Image.open(io.BytesIO(edition.made_files[role].content))


def is_near(colour, other):
    return all(abs(a - b) <= 10 for a, b in zip(colour[:3], other[:3], strict=True))
